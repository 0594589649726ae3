// A queue that gives an item every other clock at most. An item that finds it full is lost.
module fifo #(
    parameter int Bits        = 8,
    parameter int AddressBits = 9
) (
    input  logic            clk_i,
    input  logic            valid_i,
    input  logic [Bits-1:0] data_i,
    output logic            valid_o,
    input  logic            ready_i,
    output logic [Bits-1:0] data_o
);
  (* no_rw_check *) logic [Bits-1:0] memory[2**AddressBits];
  logic [AddressBits-1:0] write_q = '0, read_q = '0;
  logic valid_q = 1'b0;

  logic push, fetch;
  assign push    = valid_i && write_q + 1'b1 != read_q;
  assign fetch   = !valid_q && read_q != write_q;
  assign valid_o = valid_q;

  always_ff @(posedge clk_i) begin
    if (push) begin
      memory[write_q] <= data_i;
      write_q         <= write_q + 1'b1;
    end
    if (fetch) begin
      data_o  <= memory[read_q];
      read_q  <= read_q + 1'b1;
      valid_q <= 1'b1;
    end else if (ready_i) begin
      valid_q <= 1'b0;
    end
  end
endmodule
