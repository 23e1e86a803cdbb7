#pragma once

#include <cstddef>
#include <string_view>

// Past these a picture is not legible. docs/pictures.md lists them for users.
namespace upstar::pictures {

inline constexpr std::size_t most_figures = 200;
inline constexpr std::size_t most_squares = 10'000;
inline constexpr std::size_t most_heaps = 200;
inline constexpr std::size_t most_edges = 5'000;
inline constexpr std::size_t most_tree_positions = 400;  // at a chosen depth
inline constexpr std::size_t most_ordered_values = 100;
inline constexpr std::size_t most_thermographs = 16;  // of options
// In one connected part that is not a Hackenbush tree.
inline constexpr std::size_t most_tangled_vertices = 1'000;

// Throws LimitReached if there are more than `most`.
void require_drawable(std::size_t count, std::size_t most, std::string_view things);

}  // namespace upstar::pictures
