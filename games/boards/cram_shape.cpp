#include "games/boards/cram_shape.hpp"

#include <algorithm>
#include <cstring>

#include "games/boards/cram_cutter.hpp"

namespace upstar::boards {
namespace {

// For each stride. A board of at most 64 squares has a side of at most 8.
constexpr auto cram_first_columns = [] {
  std::array<std::uint64_t, 9> columns{};
  for (unsigned stride = 1; stride < columns.size(); ++stride) {
    for (unsigned bit = 0; bit < 64; bit += stride) columns[stride] |= std::uint64_t{1} << bit;
  }
  return columns;
}();

template <class Word = std::uint64_t>
[[gnu::always_inline]] inline CramCutter<Word> cutter_for(unsigned stride) {
  return {stride, cram_first_columns[stride]};
}

// These two follow the bit-fields of a Frame.
[[gnu::always_inline]] inline auto frame_word(const auto& image, unsigned stride) {
  static_assert(std::endian::native == std::endian::little);
  return (image.rows << 8U) | (image.columns << 16U) | (image.is_symmetric << 23U) | stride;
}

std::uint32_t with_count(std::uint64_t frame, std::uint64_t bits) {
  return static_cast<std::uint32_t>(frame) | static_cast<std::uint32_t>(count_bits(bits)) << 24U;
}

}  // namespace

CramShape::CramShape(const Grid<NarrowSquares>& grid) {
  const NarrowSquares empty = grid.area();
  const bool is_upright = empty.columns() <= empty.rows();
  const auto stride = static_cast<unsigned>(std::min(empty.rows(), empty.columns()));
  std::uint64_t set = 0;
  empty.for_each([&](NarrowSquares square) {
    const auto [row, column] = square.place();
    set |= std::uint64_t{1} << (is_upright ? row * stride + column : column * stride + row);
  });
  const auto image = cutter_for(stride).normal_form(set);
  bits_ = image.bits;
  frame_ = std::bit_cast<Frame>(with_count(frame_word(image, stride), bits_));
}

std::uint64_t CramShape::across() const { return cutter_for(frame_.stride).with_east(bits_); }

CramShape::Piece* CramShape::add_pieces(std::uint64_t set, Piece* next) const {
  const auto cutter = cutter_for(frame_.stride);
  do {
    const auto image = cutter.normal_form(cutter.take_part(set));
    *next++ = {image.bits, with_count(frame_word(image, frame_.stride), image.bits), 0, set == 0};
  } while (set != 0);
  return next;
}

CramShape::Piece* CramShape::split(Piece* next) const {
  const auto cutter = cutter_for(frame_.stride);
  std::uint64_t set = cutter.pruned(bits_);
  const bool is_odd = __builtin_parityll(cutter.take_lone_dominoes(set)) != 0;
  Piece* const end = add_pieces(set != 0 ? set : domino(), next);
  next->stars = is_odd != (set == 0);
  return end;
}

// Many moves make a shape hard. So do squares that delay its falling apart: those
// with many neighbours, and those half way along. A symmetric shape has half as many options. The
// weights were fitted to the sizes of searches on boards with random holes.
int CramShape::difficulty() const {
  return with_best_instructions([this] {
    const auto cutter = cutter_for(frame_.stride);
    const std::uint64_t east_and_west = across() & (across() << 1U);
    const std::uint64_t north_and_south = down() & (down() << frame_.stride);
    const std::uint64_t forks = (east_and_west & (down() | (down() << frame_.stride))) |
                                (north_and_south & (across() | (across() << 1U)));
    const int moves = count_bits(across()) + count_bits(down());
    const int halfway = count_bits(bits_ & middle_rows(frame_.rows / 4U)) +
                        count_bits(bits_ & middle_rows(frame_.rows * 3U / 8));
    const int leaves = count_bits(bits_ & ~cutter.joints_of(bits_));
    const std::uint64_t blocks = cutter.with_east(down());
    const std::uint64_t block_tops = blocks | (blocks << 1U);
    const int in_blocks = count_bits(block_tops | (block_tops << frame_.stride));
    return 35 * moves + 32 * count_bits(forks) + 24 * count_bits(north_and_south) +
           10 * count_bits(east_and_west) + 16 * count_bits(east_and_west & north_and_south) +
           12 * (halfway + static_cast<int>(frame_.rows)) - 38 * leaves - 36 * count_bits(blocks) -
           24 * in_blocks - (frame_.is_symmetric != 0 ? 65 : 0);
  });
}

// NOLINTNEXTLINE(*-member-init): the lists are filled as far as they are used
CramOptions::CramOptions(CramShape shape, Instructions instructions)
    : shape_(shape),
      has_lanes_(instructions == Instructions::avx2 && shape.bits_ >> Lanes::most_bits == 0) {
  std::uint64_t* next = options_.data();
  shape.for_each_option([&](CramShape option) { *next++ = option.bits_; });
  std::fill_n(next, batch, 0);
  option_count_ = next - options_.data();
}

bool CramOptions::split_more() {
  const std::size_t count = std::min(batch, option_count_ - next_option_);
  CramShape::Piece* next = &pieces_[size_];
  if (has_lanes_) {
    next = with_avx2([this, count, next] { return split_in_lanes(count, next); });
  } else {
    for (std::size_t index = next_option_; index < next_option_ + count; ++index) {
      next = CramShape(options_[index], shape_.frame_).split(next);
    }
  }
  size_ = next - pieces_.data();
  next_option_ += count;
  return next_option_ < option_count_;
}

// As CramShape::split. Few options have a second part, so only the first is found in the lanes.
CramShape::Piece* CramOptions::split_in_lanes(std::size_t count, CramShape::Piece* next) const {
  static_assert(batch == Lanes::count);
  const unsigned stride = shape_.frame_.stride;
  const auto cutter = cutter_for<Lanes>(stride);
  Lanes rest = 0;
  std::memcpy(&rest.words, &options_[next_option_], sizeof rest.words);
  rest = cutter.pruned(rest);
  const Lanes dominoes = cutter.take_lone_dominoes(rest);
  const Lanes is_empty = one_if_equal(rest, 0);
  const auto image = cutter.normal_form(cutter.take_part(rest) | is_empty | (is_empty << stride));
  const Lanes frames = frame_word(image, stride);
  const Lanes stars = dominoes | is_empty << 63U;
  for (std::size_t lane = 0; lane < count; ++lane) {
    const std::uint64_t bits = image.bits.words[lane];
    *next++ = {bits, with_count(frames.words[lane], bits),
               static_cast<std::uint16_t>(__builtin_parityll(stars.words[lane])),
               rest.words[lane] == 0};
    if (rest.words[lane] != 0) next = shape_.add_pieces(rest.words[lane], next);
  }
  return next;
}

}  // namespace upstar::boards
