#pragma once

#include <memory>
#include <upstar/calculator.hpp>

#include "lang/calculator/calculator.hpp"
#include "lang/calculator/file_host.hpp"

namespace upstar::lang {

// The inner host that stands for an installed one, with its calculator. This header is not
// installed. Positions in events keep it alive, so it may outlive that host.
struct Bridge : upstar::Host, std::enable_shared_from_this<Bridge> {
  Bridge(lang::Host& given, const Options& options);

  void show(const upstar::Event& event) override;
  void tick(const Progress& progress) override;
  std::string expanded(std::string_view name) const override;
  bool is_same_file(const std::string& a, const std::string& b) const override;
  std::string read_file(Guard& guard, const std::string& path) override;
  void write_file(Guard& guard, const std::string& path, std::string_view content) override;
  void append_file(Guard& guard, const std::string& path, std::string_view content) override;
  Input input() const override;
  std::optional<std::string> read_line(Guard& guard, std::string_view prompt) override;

  lang::Host* host;  // null once the installed calculator has gone
  upstar::Calculator calculator;

 private:
  template <class Work>
  auto ask_host(const Work& work);
  bool has_real_files() const { return dynamic_cast<const lang::FileHost*>(host) != nullptr; }
  lang::Event outer_event(const upstar::Event& event);
};

// The machine's files, as the inner host reaches them.
struct RealFiles : upstar::FileHost {
  void show(const upstar::Event& /*event*/) override {}
};

}  // namespace upstar::lang
