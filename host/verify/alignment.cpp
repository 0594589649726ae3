#include "verify/alignment.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <deque>
#include <map>

namespace vecdoom::verify {
namespace {

constexpr size_t kNone = SIZE_MAX;

/// How many candidates a vector is tried against, which keeps hostile lists from being quadratic.
constexpr size_t kReach = 32;

/// A vector whose ends have both gone further than this many pixels is another vector, unless it is
/// all that changed between its neighbours.
constexpr int kLongestMove = 24;

using Point = std::pair<int16_t, int16_t>;
using Ends = std::pair<Point, Point>;

Ends ends_of(const Vector& vector) {
  return std::minmax({Point{vector.x0, vector.y0}, Point{vector.x1, vector.y1}});
}

uint32_t color_key(const Vector& vector) {
  return std::bit_cast<uint32_t>(
      std::array{vector.color, vector.rgb.red, vector.rgb.green, vector.rgb.blue});
}

std::pair<Ends, uint32_t> look_of(const Vector& vector) {
  return {ends_of(vector), color_key(vector)};
}

/// The distances between the two closest ends, and between the two others.
std::pair<int, int> separation(const Vector& a, const Vector& b) {
  const auto apart = [](Point p, Point q) {
    return std::max(std::abs(p.first - q.first), std::abs(p.second - q.second));
  };
  const auto [a0, a1] = ends_of(a);
  const auto [b0, b1] = ends_of(b);
  return std::min(std::minmax({apart(a0, b0), apart(a1, b1)}),
                  std::minmax({apart(a0, b1), apart(a1, b0)}));
}

class Aligner {
 public:
  Aligner(std::span<const Vector> a, std::span<const Vector> b, Labels labels, VectorUnits units)
      : a_(a), b_(b), labels_(labels), units_(units), partner_(a.size(), kNone), taken_(b.size()) {}

  std::vector<Finding> run() && {
    match_common_sequence();
    const std::vector<size_t> anchors = partner_;
    pair_leftovers(Change::reordered, look_of);
    pair_leftovers(Change::recoloured, ends_of);

    size_t a_start = 0;
    size_t b_start = 0;
    for (size_t i = 0; i <= a_.size(); ++i) {
      const size_t j = i < a_.size() ? anchors[i] : b_.size();
      if (j == kNone) continue;
      explain_gap(a_start, i, b_start, j);
      if (i < a_.size() && !same_labels(i, j)) record(Change::relabelled, i, j);
      a_start = i + 1;
      b_start = j + 1;
    }
    std::ranges::stable_sort(findings_, {}, [](const Finding& finding) {
      return finding.a ? finding.a->index : finding.b->index;
    });
    return std::move(findings_);
  }

 private:
  /// The longest common subsequence, by Hunt and Szymanski's method, after the equal ends.
  void match_common_sequence() {
    size_t start = 0;
    size_t a_end = a_.size();
    size_t b_end = b_.size();
    const auto equal = [&](size_t i, size_t j) {
      return look_of(a_[i]) == look_of(b_[j]) && same_labels(i, j);
    };
    for (; start < std::min(a_end, b_end) && equal(start, start); ++start) pair(start, start);
    while (start < std::min(a_end, b_end) && equal(a_end - 1, b_end - 1)) pair(--a_end, --b_end);

    struct Places {
      std::vector<size_t> in_b;
      size_t seen_in_a = 0;
    };
    std::map<std::pair<Ends, uint32_t>, Places> places;
    for (size_t j = start; j < b_end; ++j) places[look_of(b_[j])].in_b.push_back(j);

    struct Link {
      size_t i, j, previous;
    };
    std::vector<Link> links;
    std::vector<size_t> tails;  // for each length, the chain that ends earliest in B
    for (size_t i = start; i < a_end; ++i) {
      Places& twins = places[look_of(a_[i])];
      const size_t own = std::min(twins.seen_in_a++, twins.in_b.size());
      const size_t lowest = own - std::min(own, kReach / 2);
      for (size_t n = std::min(own + kReach / 2, twins.in_b.size()); n-- > lowest;) {
        const size_t j = twins.in_b[n];
        const size_t length =
            std::ranges::lower_bound(tails, j, {}, [&](size_t link) { return links[link].j; }) -
            tails.begin();
        if (length < tails.size() && links[tails[length]].j == j) continue;
        tails.resize(std::max(tails.size(), length + 1));
        tails[length] = links.size();
        links.push_back({i, j, length == 0 ? kNone : tails[length - 1]});
      }
    }
    for (size_t at = tails.empty() ? kNone : tails.back(); at != kNone; at = links[at].previous) {
      pair(links[at].i, links[at].j);
    }
  }

  /// Pairs the unmatched vectors that have equal keys, wherever they are.
  template <typename Key>
  void pair_leftovers(Change change, Key key_of(const Vector&)) {
    std::multimap<Key, size_t> waiting;
    for (const size_t j : free_in_b(0, b_.size())) waiting.emplace(key_of(b_[j]), j);
    for (const size_t i : free_in_a(0, a_.size())) {
      const auto found = waiting.lower_bound(key_of(a_[i]));
      if (found == waiting.end() || found->first != key_of(a_[i])) continue;
      record(change, i, found->second);
      waiting.erase(found);
    }
  }

  /// What is still unmatched between two matched neighbours has moved, gone or appeared.
  void explain_gap(size_t a_start, size_t a_end, size_t b_start, size_t b_end) {
    const std::deque<size_t> gone = free_in_a(a_start, a_end);
    std::deque<size_t> come = free_in_b(b_start, b_end);
    const bool alone = gone.size() == 1 && come.size() == 1;
    for (const size_t i : gone) {
      const auto distance = [&](size_t j) {
        const bool alike = color_key(a_[i]) == color_key(b_[j]) && same_labels(i, j);
        return alike ? separation(a_[i], b_[j]) : std::pair(INT32_MAX, 0);
      };
      const auto end = come.begin() + static_cast<ptrdiff_t>(std::min(come.size(), kReach));
      const auto nearest = std::ranges::min_element(come.begin(), end, {}, [&](size_t j) {
        const auto [closer, further] = distance(j);
        return int64_t{closer} + further;
      });
      if (nearest != end &&
          distance(*nearest).first <= (alone ? INT16_MAX : kLongestMove << units_.subpixel_bits)) {
        record(Change::moved, i, *nearest);
        come.erase(nearest);
      } else {
        findings_.push_back({Change::missing, Entry{i, a_[i], units_}, std::nullopt});
      }
    }
    for (const size_t j : come)
      findings_.push_back({Change::extra, std::nullopt, Entry{j, b_[j], units_}});
  }

  std::deque<size_t> free_in_a(size_t start, size_t end) const {
    std::deque<size_t> indices;
    for (size_t i = start; i < end; ++i) {
      if (partner_[i] == kNone) indices.push_back(i);
    }
    return indices;
  }

  std::deque<size_t> free_in_b(size_t start, size_t end) const {
    std::deque<size_t> indices;
    for (size_t j = start; j < end; ++j) {
      if (!taken_[j]) indices.push_back(j);
    }
    return indices;
  }

  bool same_labels(size_t i, size_t j) const {
    return labels_ == Labels::lost || (a_[i].kind == b_[j].kind && a_[i].owner == b_[j].owner);
  }

  void pair(size_t i, size_t j) {
    partner_[i] = j;
    taken_[j] = true;
  }

  void record(Change change, size_t i, size_t j) {
    pair(i, j);
    findings_.push_back({change, Entry{i, a_[i], units_}, Entry{j, b_[j], units_}});
  }

  std::span<const Vector> a_;
  std::span<const Vector> b_;
  Labels labels_;
  VectorUnits units_;
  std::vector<size_t> partner_;  // in B, for each vector of A
  std::vector<bool> taken_;      // for each vector of B
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> align(std::span<const Vector> a, std::span<const Vector> b, Labels labels,
                           VectorUnits units) {
  return Aligner(a, b, labels, units).run();
}

}  // namespace vecdoom::verify
