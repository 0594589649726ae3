#include "pipeline/omissions.hpp"

#include <fmt/format.h>

namespace vecdoom::pipeline {

void Omissions::add(const VectorList& list) {
  if (list.left_out != CountsByKind{}) ++frames;
  for (size_t kind = 0; kind < vectors.size(); ++kind) vectors[kind] += list.left_out[kind];
}

std::string Omissions::describe() const {
  std::string text = fmt::format("the budget thinned {} frames; vectors left out:", frames);
  for (size_t kind = 0; kind < vectors.size(); ++kind) {
    text += fmt::format("{} {} {}", kind == 0 ? "" : ",", vectors[kind], kVectorKindNames[kind]);
  }
  return text;
}

}  // namespace vecdoom::pipeline
