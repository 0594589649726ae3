// Says which of two banks is shown. They change places only at the start of a frame, and only if
// the other holds a whole list.
module bank_switch (
    input logic clk_i,
    input logic forget_i,  // both lists
    input logic frame_start_i,
    input logic hold_i,  // the shown bank is being read back

    input  logic                 open_i,
    input  logic                 commit_i,
    input  link_pkg::list_info_t loaded_i,
    output logic                 pending_o,  // a whole list waits for its turn
    output logic                 swap_o,
    output logic                 front_o,
    output logic                 showing_o,  // since the first swap
    output link_pkg::list_info_t shown_o
);
  logic pending_q = 1'b0, showing_q = 1'b0, front_q = 1'b0;
  logic [79:0] shown_q = '0;

  assign pending_o = pending_q;
  assign swap_o    = frame_start_i && pending_q && !hold_i && !open_i;
  assign front_o   = front_q;
  assign showing_o = showing_q;
  assign shown_o   = shown_q;

  always_ff @(posedge clk_i) begin
    if (commit_i) pending_q <= 1'b1;
    if (open_i || swap_o) pending_q <= 1'b0;
    if (swap_o) begin
      front_q   <= !front_q;
      showing_q <= 1'b1;
      shown_q   <= loaded_i;
    end
    if (forget_i) {pending_q, showing_q, shown_q} <= '0;
  end
endmodule
