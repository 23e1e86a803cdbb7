#include "games/boards/cram_shape.hpp"

#include <algorithm>
#include <utility>

namespace upstar::boards {
namespace {

// A board of at most 64 squares has a side of at most this.
constexpr unsigned most_cram_stride = 8;

// The array of make(stride) for each stride from 1 up, where the stride is a constant.
constexpr auto for_each_stride(auto make) {
  return [&]<unsigned... index>(std::integer_sequence<unsigned, index...>) {
    return std::array{make(std::integral_constant<unsigned, index + 1>())...};
  }(std::make_integer_sequence<unsigned, most_cram_stride>());
}

constexpr std::uint64_t first_column_of(unsigned stride) {
  std::uint64_t column = 0;
  for (unsigned bit = 0; bit < 64; bit += stride) column |= std::uint64_t{1} << bit;
  return column;
}

}  // namespace

template <unsigned stride>
struct CramShape::Fixed {
  static constexpr std::uint64_t first_column = first_column_of(stride);

  // The squares whose neighbour that way is in the set too.
  static std::uint64_t with_east(std::uint64_t set) { return set & ((set & ~first_column) >> 1U); }
  static std::uint64_t with_south(std::uint64_t set) { return set & (set >> stride); }

  // The squares with two neighbours or more.
  static std::uint64_t joints_of(std::uint64_t set) {
    const std::uint64_t across = with_east(set);
    const std::uint64_t down = with_south(set);
    return (across & (across << 1U)) | (down & (down << stride)) |
           ((across | (across << 1U)) & (down | (down << stride)));
  }

  // Call a square with one neighbour a leaf, and that neighbour a stem. A move that covers a stem
  // and a square with only stems beside it might as well cover the stem and one chosen leaf. So
  // all such squares can go but for those leaves, as can those with no neighbour.
  static std::uint64_t pruned(std::uint64_t empty) {
    const std::uint64_t joints = joints_of(empty);
    std::uint64_t stems = 0;
    std::uint64_t leaves = 0;
    const auto keep_leaves = [&](std::uint64_t linked_squares, int step) {
      const std::uint64_t new_stems = std::rotl(linked_squares & ~joints, step) & ~stems;
      stems |= new_stems;
      leaves |= std::rotr(new_stems, step);
    };
    keep_leaves(with_east(empty), 1);
    keep_leaves(with_east(empty) << 1U, -1);
    keep_leaves(with_south(empty), static_cast<int>(stride));
    keep_leaves(with_south(empty) << stride, -static_cast<int>(stride));
    const std::uint64_t across = with_east(empty & ~stems);
    const std::uint64_t down = with_south(empty & ~stems);
    return stems | leaves | across | (across << 1U) | down | (down << stride);
  }

  // One of the reflections of a set that is not empty, in the corner of the board.
  [[gnu::always_inline]] static CramShape normal_form(std::uint64_t set) {
    const unsigned top = static_cast<unsigned>(std::countr_zero(set)) / stride;
    const unsigned rows = static_cast<unsigned>(63 - __builtin_clzll(set)) / stride + 1 - top;
    std::uint64_t folded = set;
#pragma GCC unroll 6
    for (unsigned distance = stride; distance < 64; distance *= 2) folded |= folded >> distance;
    const unsigned used = static_cast<unsigned>(folded) & ((1U << stride) - 1);
    const auto left = static_cast<unsigned>(__builtin_ctz(used));
    const unsigned columns = 32 - static_cast<unsigned>(__builtin_clz(used)) - left;
    set >>= top * stride + left;

    std::uint64_t mirrored = 0;
#pragma GCC unroll 8
    for (unsigned column = 0; column < stride; ++column) {
      mirrored = 2 * mirrored + ((set >> column) & first_column);
    }
    mirrored >>= stride - columns;
    const unsigned spare_bits = 64 - (rows - 1) * stride - columns;
    const std::uint64_t turned = reversed_bits(set) >> spare_bits;
    const std::uint64_t flipped = reversed_bits(mirrored) >> spare_bits;
    const std::uint64_t least_upright = std::min(set, mirrored);
    const std::uint64_t least_inverted = std::min(turned, flipped);
    return {std::min(least_upright, least_inverted),
            {stride, static_cast<std::uint8_t>(rows), static_cast<std::uint8_t>(columns),
             set == turned ? 1U : 0U}};
  }

  static std::size_t split(std::uint64_t empty, Parts& parts) {
    std::uint64_t unreached = pruned(empty);
    const std::uint64_t across = with_east(unreached);
    const std::uint64_t down = with_south(unreached);
    const std::uint64_t far_down = with_south(down);
    const auto put = [&](std::size_t index, CramShape shape) {
      parts.bits[index] = shape.bits_;
      parts.frames[index] = std::bit_cast<std::uint32_t>(shape.frame_);
    };

    // Most small parts are lone dominoes, which need no flood and cancel in pairs.
    const std::uint64_t leaves = unreached & ~joints_of(unreached);
    const std::uint64_t lone_across = with_east(leaves);
    const std::uint64_t lone_down = with_south(leaves);
    unreached ^= lone_across | (lone_across << 1U) | lone_down | (lone_down << stride);
    put(0, {1 | (std::uint64_t{1} << stride), {stride, 2, 1, 1}});
    auto count = static_cast<std::size_t>(__builtin_parityll(lone_across | lone_down));

    while (unreached != 0) {
      // The first square is in the top row, so the flood is made to run down quickly.
      std::uint64_t part = unreached & -unreached;
      for (std::uint64_t before = 0; part != before && part != unreached;) {
        before = part;
#pragma GCC unroll 2
        for (int round = 0; round < 2; ++round) {
          part |= (((part & across) + across) ^ across) | ((part & down) << stride);
          part |= ((part >> 1U) & across) | ((part & far_down) << (2 * stride));
          part |= ((part >> stride) & down) | ((part & down) << stride);
        }
      }
      unreached ^= part;
      put(count++, normal_form(part));
    }
    return count;
  }
};

CramShape::CramShape(const Grid<NarrowSquares>& grid) {
  static constexpr auto normal_forms = for_each_stride([](auto stride) {
    return +[](std::uint64_t set) { return Fixed<decltype(stride)::value>::normal_form(set); };
  });
  const NarrowSquares empty = grid.area();
  const bool is_upright = empty.columns() <= empty.rows();
  const std::size_t stride = std::min(empty.rows(), empty.columns());
  std::uint64_t set = 0;
  empty.for_each([&](NarrowSquares square) {
    const auto [row, column] = square.place();
    set |= std::uint64_t{1} << (is_upright ? row * stride + column : column * stride + row);
  });
  *this = normal_forms[stride - 1](set);
}

std::uint64_t CramShape::across() const {
  static constexpr auto first_columns = for_each_stride(first_column_of);
  return bits_ & ((bits_ & ~first_columns[frame_.stride - 1U]) >> 1U);
}

std::size_t CramShape::split(Parts& parts) const {
  static constexpr auto splits =
      for_each_stride([](auto stride) { return &Fixed<decltype(stride)::value>::split; });
  return splits[frame_.stride - 1U](bits_, parts);
}

// Many squares and many moves make a shape hard. So do squares that delay its falling apart: those
// far from any edge, and those half way along. A symmetric shape has half as many options.
int CramShape::difficulty() const {
  const std::uint64_t inner = across() & (across() << 1U) & down() & (down() << frame_.stride);
  const int halfway = count_bits(bits_ & middle_rows(frame_.rows / 4U)) +
                      count_bits(bits_ & middle_rows(frame_.rows * 3U / 8));
  return 2 * (count() + count_bits(across()) + count_bits(down()) + count_bits(inner)) + halfway -
         (frame_.is_symmetric != 0 ? 6 : 0);
}

}  // namespace upstar::boards
