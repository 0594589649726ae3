#pragma once

class Vvector_display;

namespace vecdoom::sim {

/// One clock of the design: a falling edge, then a rising one. eval() must have been called once.
void tick(Vvector_display& design);

}  // namespace vecdoom::sim
