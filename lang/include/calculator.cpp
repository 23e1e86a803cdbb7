#include <upstar/calculator.hpp>

#include <utility>

#include "lang/include/bridge.hpp"

namespace upstar::lang {
namespace {

Ending outer_ending(upstar::Ending ending) { return static_cast<Ending>(ending); }

}  // namespace

std::string Host::read_file(const std::string& /*path*/) { upstar::Host::refuse_files(); }

void Host::write_file(const std::string& /*path*/, std::string_view /*content*/) {
  upstar::Host::refuse_files();
}

void Host::append_file(const std::string& /*path*/, std::string_view /*content*/) {
  upstar::Host::refuse_files();
}

FileHost::FileHost(std::function<void(const Event&)> on_event) : on_event_(std::move(on_event)) {}

void FileHost::show(const Event& event) {
  if (on_event_) on_event_(event);
}

std::string FileHost::read_file(const std::string& path) {
  Guard own;
  return RealFiles().read_file(guard_ != nullptr ? *guard_ : own, path);
}

void FileHost::write_file(const std::string& path, std::string_view content) {
  Guard own;
  RealFiles().write_file(guard_ != nullptr ? *guard_ : own, path, content);
}

void FileHost::append_file(const std::string& path, std::string_view content) {
  Guard own;
  RealFiles().append_file(guard_ != nullptr ? *guard_ : own, path, content);
}

Calculator::Calculator(Host& host, const Options& options)
    : bridge_(std::make_shared<Bridge>(host, options)) {}

Calculator::~Calculator() { bridge_->host = nullptr; }

Ending Calculator::run(std::string_view script, std::string_view name) {
  return outer_ending(bridge_->calculator.run(script, name));
}

Ending Calculator::run_file(const std::string& path) {
  return outer_ending(bridge_->calculator.run_file(path));
}

Ending Calculator::enter(std::string_view input) {
  return outer_ending(bridge_->calculator.enter(input));
}

void Calculator::interrupt() noexcept { bridge_->calculator.interrupt(); }

bool Calculator::is_unfinished(std::string_view input) {
  return bridge_->calculator.is_unfinished(input);
}

Completions Calculator::complete(std::string_view before_cursor) const {
  upstar::Completions inner = bridge_->calculator.complete(before_cursor);
  return {inner.replaced_bytes, std::move(inner.choices)};
}

std::string Calculator::help(std::string_view query) const {
  return bridge_->calculator.help(query);
}

}  // namespace upstar::lang
