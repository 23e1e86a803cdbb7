#include "lang/builtins/builtins.hpp"

// Declares a topic's function and calls it, so that a topic takes one line here and no header.
#define UPSTAR_TOPIC(add_builtins) \
  void add_builtins(Registry&);    \
  add_builtins(registry)

namespace upstar {

Registry standard_registry() {
  Registry registry;
  UPSTAR_TOPIC(add_general_builtins);
  UPSTAR_TOPIC(add_number_builtins);
  UPSTAR_TOPIC(add_list_builtins);
  UPSTAR_TOPIC(add_combining_builtins);
  UPSTAR_TOPIC(add_string_builtins);
  UPSTAR_TOPIC(add_random_builtins);
  UPSTAR_TOPIC(add_value_builtins);
  UPSTAR_TOPIC(add_notation_builtins);

  UPSTAR_TOPIC(add_map_builtins);
  UPSTAR_TOPIC(add_data_builtins);

  UPSTAR_TOPIC(add_move_builtins);
  UPSTAR_TOPIC(add_own_game_builtins);

  UPSTAR_TOPIC(add_hackenbush_builtins);

  UPSTAR_TOPIC(add_heap_builtins);
  UPSTAR_TOPIC(add_misere_builtins);

  UPSTAR_TOPIC(add_board_builtins);
  UPSTAR_TOPIC(add_graph_game_builtins);
  UPSTAR_TOPIC(add_variant_builtins);
  UPSTAR_TOPIC(add_compound_builtins);

  UPSTAR_TOPIC(add_grid_builtins);
  UPSTAR_TOPIC(add_graph_builtins);
  UPSTAR_TOPIC(add_place_builtins);

  UPSTAR_TOPIC(add_theory_builtins);
  UPSTAR_TOPIC(add_loopy_builtins);
  UPSTAR_TOPIC(add_smith_builtins);

  UPSTAR_TOPIC(add_infinite_builtins);

  UPSTAR_TOPIC(add_output_builtins);
  UPSTAR_TOPIC(add_text_file_builtins);

  return registry;
}

}  // namespace upstar
