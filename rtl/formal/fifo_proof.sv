// Whatever arrives and however slowly it is taken, the FIFO never overwrites an unread byte,
// never reads an unwritten one, and loses a byte only when it is full.
module fifo_proof (
    input logic       clk_i,
    input logic       valid_i,
    input logic [7:0] data_i,
    input logic       ready_i
);
  logic push, fetch;
  logic [8:0] write_address, read_address;

  fifo dut (
      .clk_i,
      .valid_i,
      .data_i,
      .ready_i,
      .push,
      .fetch,
      .write_q(write_address),
      .read_q(read_address)
  );

  logic [15:0] held_q = '0;
  always_ff @(posedge clk_i) held_q <= held_q + 16'(push) - 16'(fetch);

  always_comb begin
    assert (held_q <= 511);
    assert (held_q[8:0] == 9'(write_address - read_address));
    assert (push == (valid_i && held_q != 511));
    if (fetch) assert (held_q != 0);
  end

  always_comb begin
    cover (!$initstate && push && fetch);
    cover (!$initstate && valid_i && !push);
  end
endmodule
