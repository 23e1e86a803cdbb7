#include <utility>

#include "games/infinite/branches.hpp"
#include "games/infinite/infinite_position.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/ordinal.hpp"

// A branch has a cut that is as good as any option of its value. These follow such an option up the
// tree: it is a cut in the stem if it is born before the stem ends, and otherwise a demand on one
// of the branches above.
namespace upstar::infinite {
namespace {

class CutFinder {
 public:
  CutFinder(Engine& engine, const TallPicture& picture, const std::vector<Branch>& branches,
            Player player)
      : store_(engine.store()),
        guard_(engine.guard()),
        picture_(picture),
        branches_(branches),
        player_(player) {}

  std::vector<Cut> find(const InfiniteValue& rest) && {
    const InfiniteValue total = add(store_, branches_.front().value, rest);
    const auto beside = [&](const Branch& branch) { return subtract(store_, total, branch.value); };
    for (const Branch& branch : branches_) {
      if (branch.stem.is_green) continue;
      for (const std::size_t index : branch.children) {
        const Branch& child = branches_[index];
        if (child.stem.is_green) {
          const Surreal heap = *child.value.as_nimber(store_);
          const WinningHeaps wins = winning_heaps(store_, player_, heap, beside(child));
          for (const Surreal& size : wins.sizes) lower_heap(child, size);
        } else if (&branch == branches_.data()) {
          reach_number(child, least_winning_number(store_, player_, beside(child)));
        }
      }
    }
    return std::move(cuts_);
  }

 private:
  void cut_stem(const Branch& branch, Surreal height) {
    for (const EdgeIndex edge : branch.edges) {
      const Surreal length = picture_.column(edge).signs.length();
      if (height < length) return cuts_.push_back({edge, std::move(height)});
      height = surreal::left_after(guard_, height, length);
    }
  }

  void reach_number(const Branch& branch, const surreal::End& least) {
    guard_.poll();
    const auto option = option_reaching(guard_, branch.value.number(), player_, least);
    if (!option) return;
    const surreal::Signs signs = surreal::signs_of(guard_, *option);
    const Surreal length = branch.stem.signs.length();
    if (signs.length() < length) return cut_stem(branch, signs.length());
    const Surreal change = surreal::number_of(guard_, signs.from(length)) - branch.load.number();
    for (const std::size_t index : branch.children) {
      const Branch& child = branches_[index];
      if (!child.stem.is_green) reach_number(child, {child.value.number() + change, true});
    }
  }

  void lower_heap(const Branch& branch, const Surreal& size) {
    guard_.poll();
    const Surreal length = branch.stem.signs.length();
    if (size < length) return cut_stem(branch, size);
    const Surreal change = surreal::nim_sum(guard_, surreal::left_after(guard_, size, length),
                                            *branch.load.as_nimber(store_));
    change_heaps_on(branch, change);
  }

  // A heap adds to the load even where it stands on blue and red edges.
  void change_heaps_on(const Branch& branch, const Surreal& change) {
    guard_.poll();
    for (const std::size_t index : branch.children) {
      const Branch& child = branches_[index];
      if (!child.stem.is_green) {
        change_heaps_on(child, change);
        continue;
      }
      const Surreal heap = *child.value.as_nimber(store_);
      const Surreal wanted = surreal::nim_sum(guard_, heap, change);
      if (wanted < heap) lower_heap(child, wanted);
    }
  }

  Store& store_;
  Guard& guard_;
  const TallPicture& picture_;
  const std::vector<Branch>& branches_;
  Player player_;
  std::vector<Cut> cuts_;
};

}  // namespace

std::vector<Cut> promising_cuts(Engine& engine, const TallPicture& picture,
                                const std::vector<Branch>& branches, Player player,
                                const InfiniteValue& rest) {
  return CutFinder(engine, picture, branches, player).find(rest);
}

}  // namespace upstar::infinite
