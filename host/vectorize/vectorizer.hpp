#pragma once

#include <memory>

#include "assets/art/source.hpp"
#include "base/stopwatch.hpp"
#include "frame/vector_list.hpp"
#include "frame/visibility.hpp"
#include "vectorize/overlay/overlay_lines.hpp"

namespace vecdoom::vectorize {

/// Turns what is visible into lines. It keeps buffers and art between frames, but nothing that
/// changes the result: the same Visibility always gives the same list.
class Vectorizer {
 public:
  explicit Vectorizer(art::Source& art);
  ~Vectorizer();
  Vectorizer(const Vectorizer&) = delete;
  Vectorizer& operator=(const Vectorizer&) = delete;

  /// Finds every line that the frame could have, and ranks them.
  void gather(const Visibility& visibility, const overlay::OverlayLines& overlay_lines,
              Stopwatch& stopwatch);

  /// The best of the gathered lines, in priority order. Valid until the next call.
  const VectorList& select(size_t max_vectors);

 private:
  struct Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace vecdoom::vectorize
