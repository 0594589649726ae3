// Makes a core's reset: one clock for a press of the button, and a long one after the PLL has been
// out of lock. A clock that was wild may have left anything in any register.
module board_reset (
    input  logic clk_i,
    input  logic locked_i,
    input  logic button_i,
    output logic settling_o,  // the long reset alone
    output logic rst_o
);
  // Cleared without the clock, which may have stopped.
  logic [1:0] locked_q = '0;
  always_ff @(posedge clk_i or negedge locked_i) begin
    if (!locked_i) locked_q <= '0;
    else locked_q <= {locked_q[0], 1'b1};
  end

  logic [8:0] settled_q = '0;
  logic [2:0] button_q = '0;
  logic rst_q = 1'b1;

  assign settling_o = !settled_q[8];
  assign rst_o      = rst_q;

  always_ff @(posedge clk_i) begin
    settled_q <= locked_q[1] ? settled_q + 9'(settling_o) : '0;
    button_q  <= {button_q[1:0], button_i};
    rst_q     <= settling_o || button_q[2:1] == 2'b01;
  end
endmodule
