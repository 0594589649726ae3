#include "vectorize/vectorizer.hpp"

namespace vecdoom::vectorize {

struct Vectorizer::Stages {
  VectorList list;
};

Vectorizer::Vectorizer(art::Source&) : stages_(std::make_unique<Stages>()) {}

Vectorizer::~Vectorizer() = default;

void Vectorizer::gather(const Visibility& visibility, const overlay::Sheet& sheet, Stopwatch&) {
  stages_->list = {visibility.size, visibility.tic, sheet.tint, sheet.vectors};
}

const VectorList& Vectorizer::select(size_t max_vectors) {
  stages_->list.vectors.resize(std::min(max_vectors, stages_->list.vectors.size()));
  return stages_->list;
}

}  // namespace vecdoom::vectorize
