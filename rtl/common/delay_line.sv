// Carries a value alongside a pipeline.
module delay_line #(
    parameter int Bits   = 1,
    parameter int Clocks = 2   // at least
) (
    input  logic            clk_i,
    input  logic [Bits-1:0] data_i,
    output logic [Bits-1:0] data_o
);
  logic [Clocks*Bits-1:0] stages_q = '0;

  always_ff @(posedge clk_i) stages_q <= {stages_q[0+:(Clocks-1)*Bits], data_i};
  assign data_o = stages_q[(Clocks-1)*Bits+:Bits];
endmodule
