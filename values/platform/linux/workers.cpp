#include "values/platform/workers.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <string>
#include <vector>

#include "values/platform/files.hpp"
#include "values/platform/linux/caps.hpp"

// On a pipe, each message follows its size. An empty one says that the work is done.
namespace upstar {
namespace {

using Tickets = std::atomic<std::uint64_t>;
static_assert(Tickets::is_always_lock_free, "processes share no lock");

constexpr std::size_t pipe_bytes = std::size_t{1} << 16U;

class PipeLine final : public Workers::Line {
 public:
  PipeLine(Tickets& tickets, int pipe) : tickets_(tickets), pipe_(pipe) {}

  std::uint64_t take_ticket() override { return tickets_++; }

  void send(std::string_view message) override {
    const auto size = std::bit_cast<std::array<char, sizeof(std::size_t)>>(message.size());
    waiting_.append(size.data(), size.size()).append(message);
    if (waiting_.size() >= pipe_bytes / 2) flush();
  }

  void flush() override {
    std::string_view bytes = waiting_;
    if (files::write_to(pipe_, bytes, [] {})) _exit(1);
    waiting_.clear();
  }

 private:
  Tickets& tickets_;
  int pipe_;
  std::string waiting_;
};

class ForkedWorkers final : public Workers {
 public:
  explicit ForkedWorkers(void* shared_page) : tickets_(*new(shared_page) Tickets(0)) {}

  ~ForkedWorkers() override {
    for (const Child& child : children_) {
      // If the host ignores SIGCHLD, the number of a child that has ended may be another's by now.
      if (!child.has_ended) kill(child.process, SIGKILL);
      close(child.pipe);
    }
    for (const Child& child : children_) {
      while (waitpid(child.process, nullptr, 0) < 0 && errno == EINTR) {
      }
    }
    munmap(&tickets_, sizeof(Tickets));
  }

  bool add(const std::function<void(Line&)>& work) {
    children_.reserve(children_.size() + 1);
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
    // Ctrl-C reaches the whole group, and the worker keeps it blocked for good.
    sigset_t interrupt;
    sigset_t old_mask;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    pthread_sigmask(SIG_BLOCK, &interrupt, &old_mask);
    const pid_t parent = getpid();
    const pid_t process = fork();
    if (process == 0) {
      close(ends[0]);
      serve(parent, ends[1], work);
    }
    pthread_sigmask(SIG_SETMASK, &old_mask, nullptr);
    close(ends[1]);
    if (process < 0) {
      close(ends[0]);
      return false;
    }
    children_.push_back({.process = process, .pipe = ends[0]});
    return true;
  }

  State collect(const std::function<void(std::string_view)>& take) override {
    constexpr int moment_in_milliseconds = 20;
    std::vector<pollfd> pipes;
    pipes.reserve(children_.size());
    for (const Child& child : children_) {
      pipes.push_back({.fd = child.has_ended ? -1 : child.pipe, .events = POLLIN, .revents = 0});
    }
    poll(pipes.data(), pipes.size(), moment_in_milliseconds);
    for (std::size_t index = 0; index < pipes.size(); ++index) {
      if (pipes[index].revents != 0) children_[index].hand_over(take);
    }
    const auto is_lost = [](const Child& child) { return child.has_ended && !child.is_done; };
    if (std::ranges::any_of(children_, is_lost)) return State::lost;
    return std::ranges::all_of(children_, &Child::is_done) ? State::finished : State::working;
  }

 private:
  struct Child {
    pid_t process;
    int pipe;
    std::string unread{};
    bool is_done = false;
    bool has_ended = false;

    void hand_over(const std::function<void(std::string_view)>& take) {
      const std::size_t old_size = unread.size();
      unread.resize(old_size + pipe_bytes);
      const ssize_t count = read(pipe, unread.data() + old_size, pipe_bytes);
      has_ended = count == 0 || (count < 0 && errno != EINTR);
      unread.resize(old_size + static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
      std::string_view rest = unread;
      for (std::size_t size = 0; rest.size() >= sizeof size;
           rest.remove_prefix(sizeof size + size)) {
        std::memcpy(&size, rest.data(), sizeof size);
        if (size > rest.size() - sizeof size) break;
        is_done = size == 0;
        if (!is_done) take(rest.substr(sizeof size, size));
      }
      unread.erase(0, unread.size() - rest.size());
    }
  };

  // It never returns, and runs no destructor or exit handler of the parent's.
  [[noreturn]] void serve(pid_t parent, int pipe, const std::function<void(Line&)>& work) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
    for (const Child& sibling : children_) close(sibling.pipe);
    try {
      PipeLine line(tickets_, pipe);
      work(line);
      line.send({});
      line.flush();
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }

  Tickets& tickets_;
  std::vector<Child> children_;
};

}  // namespace

std::size_t usable_cores() {
  cpu_set_t allowed;
  const auto cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                         ? CPU_COUNT(&allowed)
                         : sysconf(_SC_NPROCESSORS_ONLN);
  return static_cast<std::size_t>(
      std::clamp<std::uint64_t>(control_group_cores(), 1, cores < 1 ? 1 : cores));
}

std::unique_ptr<Workers> Workers::start(std::size_t count, const std::function<void(Line&)>& work) {
  void* const page =
      mmap(nullptr, sizeof(Tickets), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) return nullptr;
  auto workers = std::make_unique<ForkedWorkers>(page);
  std::size_t started = 0;
  while (started < count && workers->add(work)) ++started;
  if (started == 0) return nullptr;
  return workers;
}

}  // namespace upstar
