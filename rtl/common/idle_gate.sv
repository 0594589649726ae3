// Lets Verilator skip a unit's clocks while the unit has nothing to do, which saves most of its
// work. In hardware and in the proofs it is a wire, so it must only ever skip clocks that change
// nothing; checks/ungated runs the tests without it.
module idle_gate #(
    parameter int Linger = 0  // clocks that the unit needs to come to rest
) (
    input  logic clk_i,
    input  logic busy_i,
    output logic clk_o
);
`ifdef SKIP_IDLE_CLOCKS
  int linger_q = Linger;

  always_ff @(posedge clk_o) begin
    if (busy_i) linger_q <= Linger;
    else if (linger_q != 0) linger_q <= linger_q - 1;
  end

  // Registers change only while the clock is high, so holding it high cannot make a glitch.
  assign clk_o = clk_i || !(busy_i || (Linger != 0 && linger_q != 0));
`else
  logic unused;
  assign unused = busy_i ^ Linger[0];
  assign clk_o  = clk_i;
`endif
endmodule
