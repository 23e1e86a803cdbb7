#include "lang/runtime/foreign_names.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "lang/runtime/near_name.hpp"

namespace upstar {
namespace {

struct ForeignNames {
  std::string_view spellings;  // in bare letters, with spaces between them
  std::string_view advice;
};

constexpr auto foreign_names = std::to_array<ForeignNames>({
    // The theory, as the books and CGSuite name it.
    {"canonical canonicalform canon canonicalize canonicalise simplify simplified simplest "
     "simplestform normalize normalise evaluate eval val gamevalue",
     "the canonical form is value(g), and braces(g) shows its options"},
    {"reduce", "the canonical form is value(g), and the reduced canonical form is reduced(g)"},
    {"rcf reducedcanonicalform reducedform", "the reduced canonical form is reduced(g)"},
    {"grundy grundyvalue grundynumber sg sgvalue spraguegrundy nimval nimnumber",
     "the Grundy value is nim_value(g)"},
    {"grundyvalues grundysequence nimsequence nimvaluesequence",
     "the first Grundy values of a heap game are nim_values(kayles, n)"},
    {"nimber nimheap heap starn star2 star3 star4",
     "the nimber of n is *n, and a Nim heap is nim(n)"},
    {"nimadd nimplus bitxor", "the nim-sum is a xor b, or nim_sum(a, b, c)"},
    {"nimmul nimmult nimmultiply nimtimes", "the nim-product is nim_product(a, b)"},
    {"outcomeclass whowins wins win solve result",
     "outcome(g) and winner(g) say who wins, and winning_moves(g) says how"},
    {"isp isn ispposition isnposition iswinning islosing iswin",
     "test the outcome, as in outcome(g) == P or outcome(g) == N"},
    {"first firstplayer next nextplayer", "a win for the first player is the outcome N"},
    {"second secondplayer previous previousplayer", "a win for the second player is the outcome P"},
    {"fuzzy isfuzzy confused isconfused incomparable", "g || h says that g is confused with h"},
    {"iszero ispositive isnegative equal equals isequal",
     "compare games directly, as in g == 0, g > 0 or g < h"},
    {"Ø ø φ", "a side with no options is left empty, as in {|0}"},
    {"zero", "the empty game is 0"},
    {"neg negate negative inverse", "the negative of a game is -g"},
    {"add plus disjunctivesum", "the sum of two games is g + h"},
    {"ordinalsum colon", "the ordinal sum is g : h"},
    {"switch plusminus pm", "the switch {g|-g} is +-g"},
    {"upstar downstar", "write up + star or down + star, or ^* or v*"},
    {"doubleup doubledown upup downdown up2 down2 up3 down3",
     "n ups are n * up, and n downs are n * down"},
    {"options option children successors legalmoves",
     "moves(g, left) lists moves, and left_options(g) and right_options(g) list options"},
    {"leftmoves rightmoves", "write moves(g, left) or moves(g, right)"},
    {"sensibleoptions sensibleleftoptions sensiblerightoptions goodmoves optimalmoves",
     "the moves that no other beats are best_moves(g, left) and best_moves(g, right)"},
    {"incentives", "write left_incentives(g) or right_incentives(g)"},
    {"stop stops leftvalue rightvalue confusioninterval", "write left_stop(g) or right_stop(g)"},
    {"temp", "write temperature(g)"},
    {"meanvalue mast mastvalue", "the mean value is mean(g)"},
    {"chill chilled cooled", "g cooled by t is cool(g, t), and chilling is cool(g, 1)"},
    {"aw weight uppitiness", "the atomic weight is atomic_weight(g)"},
    {"nortonproduct nortonmultiply", "the Norton product is norton(g, u)"},
    {"isdicot isdicotic dicotic allsmall", "write is_all_small(g)"},
    {"day born bornon rank height", "birthday(g) is the day of g, and born_by(n) lists the values"},
    {"tree", "the tree of a game is game_tree(g)"},
    {"stalk hackenstring redbluehackenbush blueredhackenbush greenhackenbush",
     R"(a picture is hackenbush("BRG"))"},
    {"blue red green", R"(the players are left and right, and a colour is a string, as in "blue")"},
    {"strip",
     R"(a strip is a string, as in toads_and_frogs("T.F"); a Hackenbush stalk is hackenbush("BR"))"},
    {"plot show display render", "draw(x) shows a picture, and print(x) shows text"},
    {"tex tolatex", "write latex(x)"},
    {"why steps working prove", "the working is shown by the statement `explain e`"},
    // Python, and programming at large.
    {"range xrange", "the integers from a to b are a..b, with b included"},
    {"size length", "did you mean len?"},
    {"sorted", "did you mean sort?"},
    {"reversed", "did you mean reverse?"},
    {"list array tuple", "a list is [a, b], or [x for x in xs]"},
    {"append push extend concat", "lists are joined with +, as in xs = xs + [x]"},
    {"enumerate", "zip(1..len(xs), xs) pairs each item with its place"},
    {"dict dictionary hashmap", "a map is [a => 1, b => 2], and an empty one is [=>]"},
    {"counter", "tally(xs) maps each item to its count"},
    {"pmap", "write parallel_map(xs, f)"},
    {"try", "attempt(() -> e) goes on after an error"},
    {"eval", "parse(text) reads a value, and load(file) runs a script"},
    {"contains", "write x in xs"},
    {"pow power", "a power is a^b"},
    {"float double", "numbers are exact: write 1/2 or 0.5"},
    {"round", "write floor(x + 1/2)"},
    {"divmod", "write a div b and a mod b"},
    {"tostring string repr", "str(x) gives the value as text, and form(g) the position"},
    {"println printf puts echo disp", "write print(x)"},
    {"assert verify", "write the statement `check claim`"},
    {"raise throw", R"(write error("message"))"},
    {"none null nil", "there is no such value; an empty list is []"},
    {"import include require source", R"(another script is read with load("file.cgt"))"},
    {"open write writefile", "write_text(file, text) writes text, and save(file, g) a value"},
    {"rand randint randrange randomint", "a random integer from a to b is random(a, b)"},
    {"choice sample pick", "a random item is choose(xs), and a random order is shuffle(xs)"},
    {"seed setseed srand", "write random_seed(n)"},
});

}  // namespace

std::optional<std::string_view> advice_for_foreign_name(std::string_view name) {
  const std::string wanted = ' ' + bare_letters(name) + ' ';
  const auto found = std::ranges::find_if(foreign_names, [&](const ForeignNames& names) {
    return (' ' + std::string(names.spellings) + ' ').find(wanted) != std::string::npos;
  });
  return found != foreign_names.end() ? std::optional(found->advice) : std::nullopt;
}

}  // namespace upstar
