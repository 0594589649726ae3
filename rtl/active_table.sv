// The vectors that go on from one scanline to the next, in priority order. One half is read
// while the other is written, so a vector that ends leaves no gap.
module active_table #(
    parameter int MaxActive = 512  // a power of two
) (
    input logic clk_i,
    input logic begin_i,  // a scanline: what was kept is read from its first entry

    output logic                 head_valid_o,
    output display_pkg::active_t head_o,
    input  logic                 pop_i,

    input logic                 keep_i,
    input display_pkg::active_t kept_i
);
  localparam int Bits = $clog2(MaxActive);

  (* no_rw_check *) logic [50:0] memory[2*MaxActive];
  logic [Bits:0] read_q, length_q, kept_q = '0;
  logic side_q = 1'b0, prime_q = 1'b0;

  always_ff @(posedge clk_i) begin
    prime_q <= begin_i;
    if (pop_i || prime_q) begin
      head_o       <= memory[{side_q, read_q[Bits-1:0]}];
      head_valid_o <= read_q != length_q;
      read_q       <= read_q + 1;
    end
    if (keep_i) begin
      memory[{!side_q, kept_q[Bits-1:0]}] <= kept_i;
      kept_q <= kept_q + 1;
    end
    if (begin_i) begin
      side_q   <= !side_q;
      length_q <= kept_q;
      read_q   <= '0;
      kept_q   <= '0;
    end
  end

`ifdef PROVE_TABLE
  `include "formal/table.svh"
`endif
endmodule
