#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <utility>

#include "values/support/guard.hpp"

namespace upstar {

// The items of a list or the bytes of a string. A long stretch shares a buffer with those that are
// cut from it or grown from it, so a slice, or an addition at either end, does not copy it.
//
// What a stretch covers is never overwritten, and a buffer never moves. What lies outside the span
// of the live stretches is let go at once: so a list that is added to itself is no cycle, and room
// that a dead stretch took can be taken again.
template <class Storage>
class Stretch {
 public:
  using Unit = typename Storage::value_type;
  using Units = std::span<const Unit>;

  // Anything shorter is cheaper to copy.
  static constexpr std::size_t least_shared = 512 / sizeof(Unit);

  explicit Stretch(Storage&& own) : own_(std::move(own)) {}

  [[gnu::always_inline]] Units units() const {
    return share_ == nullptr ? Units(own_) : share_->units;
  }
  // Only to be changed while no other stretch shares the buffer.
  std::span<Unit> writable_units() {
    return share_ == nullptr ? std::span<Unit>(own_) : share_->units;
  }
  bool is_shared() const { return share_ != nullptr && share_->buffer->edges.size() > 2; }
  // Null if it lies in a buffer.
  Storage* own() { return share_ == nullptr ? &own_ : nullptr; }

  Stretch part(std::size_t start, std::size_t count) {
    if (count >= least_shared) {
      if (share_ == nullptr) move_to_buffer();
      // A small part is copied, lest it keep a large buffer alive; but only until the copies have
      // cost as much as the buffer did.
      Buffer& buffer = *share_->buffer;
      const std::size_t size = buffer.storage.size();
      if (count >= size / 2 || buffer.copied >= size)
        return {share_->buffer, *share_->start + start, count};
      buffer.copied += count;
    }
    const Units wanted = units().subspan(start, count);
    return Stretch(Storage(wanted.begin(), wanted.end()));
  }

  Stretch followed_by(const Guard& guard, Units more) const {
    if (share_ == nullptr) return grown(guard, units(), more, Room::after);
    Buffer& buffer = *share_->buffer;
    const std::size_t end = *share_->end;
    if (end != *buffer.edges.rbegin()) return grown(guard, units(), more, Room::none);
    if (more.size() > buffer.storage.capacity() - end)
      return grown(guard, units(), more, buffer.room);
    if (end + more.size() > buffer.storage.size()) buffer.storage.resize(end + more.size());
    Stretch longer(share_->buffer, *share_->start, units().size() + more.size());
    std::ranges::copy(more, buffer.storage.data() + end);
    return longer;
  }

  Stretch preceded_by(const Guard& guard, Units more) const {
    if (share_ == nullptr) return grown(guard, more, units(), Room::around);
    Buffer& buffer = *share_->buffer;
    const std::size_t start = *share_->start;
    if (start != *buffer.edges.begin()) return grown(guard, more, units(), Room::none);
    if (more.size() > start) return grown(guard, more, units(), Room::around);
    Stretch longer(share_->buffer, start - more.size(), more.size() + units().size());
    std::ranges::copy(more, longer.writable_units().begin());
    return longer;
  }

  // Ends the stretch, and passes to `release` whatever no other one needs.
  template <class Release>
  void leave(Release release) {
    share_ == nullptr ? release(std::span<Unit>(own_)) : share_->leave(release);
  }

 private:
  enum class Room : std::uint8_t { none, after, around };

  struct Buffer {
    Storage storage;
    std::multiset<std::size_t> edges;  // where each live stretch starts and ends
    std::size_t copied = 0;
    Room room = Room::after;  // where it has been seen to grow
  };

  struct Share {
    Share(std::shared_ptr<Buffer> shared, std::size_t first, std::size_t count)
        : buffer(std::move(shared)) {
      // Both edges go in, or neither does.
      std::multiset<std::size_t> ours = {first, first + count};
      start = buffer->edges.insert(ours.extract(ours.begin()));
      end = buffer->edges.insert(ours.extract(ours.begin()));
    }
    Share(const Share&) = delete;
    Share& operator=(const Share&) = delete;
    ~Share() {
      leave([](std::span<Unit> unneeded) { std::ranges::fill(unneeded, Unit()); });
    }

    void point_into_buffer() {
      units = std::span<Unit>(buffer->storage).subspan(*start, *end - *start);
    }

    template <class Release>
    void leave(Release release) {
      if (std::exchange(has_left, true)) return;
      std::multiset<std::size_t>& edges = buffer->edges;
      const std::size_t low = *edges.begin();
      const std::size_t high = *edges.rbegin();
      edges.erase(start);
      edges.erase(end);
      const std::size_t new_low = edges.empty() ? high : *edges.begin();
      const std::size_t new_high = edges.empty() ? high : *edges.rbegin();
      const std::span<Unit> all(buffer->storage);
      release(all.subspan(low, new_low - low));
      release(all.subspan(new_high, high - new_high));
    }

    std::span<Unit> units;
    std::shared_ptr<Buffer> buffer;
    std::multiset<std::size_t>::const_iterator start;
    std::multiset<std::size_t>::const_iterator end;
    bool has_left = false;
  };

  Stretch(std::shared_ptr<Buffer> buffer, std::size_t start, std::size_t count)
      : share_(std::make_unique<Share>(std::move(buffer), start, count)) {
    share_->point_into_buffer();
  }

  void move_to_buffer() {
    share_ = std::make_unique<Share>(std::make_shared<Buffer>(), 0, own_.size());
    share_->buffer->storage.swap(own_);
    share_->point_into_buffer();
  }

  static Stretch grown(const Guard& guard, Units head, Units tail, Room room) {
    const std::uint64_t size = std::uint64_t{head.size()} + tail.size();
    // A large addition pays for the copy by itself.
    if (size < least_shared || std::min(head.size(), tail.size()) > size / 4) room = Room::none;
    const std::uint64_t before = room == Room::around ? size / 2 : 0;
    // The room after it takes up no memory until it is written.
    guard.require_memory(before + size, sizeof(Unit));
    Storage storage;
    storage.reserve(static_cast<std::size_t>(before + size + (room == Room::none ? 0 : size / 2)));
    storage.resize(static_cast<std::size_t>(before));
    storage.insert(storage.end(), head.data(), head.data() + head.size());
    storage.insert(storage.end(), tail.data(), tail.data() + tail.size());
    if (room == Room::none) return Stretch(std::move(storage));
    auto buffer = std::make_shared<Buffer>();
    buffer->storage.swap(storage);
    buffer->room = room;
    return {std::move(buffer), static_cast<std::size_t>(before), static_cast<std::size_t>(size)};
  }

  Storage own_;
  std::unique_ptr<Share> share_;
};

}  // namespace upstar
