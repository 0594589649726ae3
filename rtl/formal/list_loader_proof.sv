// Whatever bytes and resets arrive, the shown bank is never written. Nor is a finished list or its
// palette while it waits, and only such a list is swapped in, at the start of a frame.
module list_loader_proof (
    input logic        clk_i,
    input logic        rst_i,
    input logic        forget_i,
    input logic        byte_valid_i,
    input logic [ 7:0] byte_i,
    input logic        frame_start_i,
    input logic        hold_i,
    input logic        read_i,
    input logic [13:0] address_i
);
  logic palette_write;
  logic pending, open, commit, front;
  logic write0, write1;
  logic [3:0] decoder, binner;

  list_loader dut (
      .clk_i,
      .rst_i,
      .forget_i,
      .byte_valid_i,
      .byte_i,
      .frame_start_i,
      .hold_i,
      .read_i,
      .address_i,
      .palette_write_o(palette_write),
      .pending,
      .open,
      .commit,
      .\u_banks.front (front),
      .\u_banks.u_bank0.write_i (write0),
      .\u_banks.u_bank1.write_i (write1),
      .\u_decoder.state_q (decoder),
      .\u_binner.state_q (binner)
  );

  logic [1:0] written;
  logic front_q = 1'b0, may_swap_q = 1'b0;
  assign written = {write1, write0};
  always_ff @(posedge clk_i) begin
    front_q    <= front;
    may_swap_q <= frame_start_i && pending && !hold_i;
  end

  always_comb begin
    assert (!written[front]);
    if (pending) assert (written == 0 && !palette_write);
    if (front != front_q) assert (may_swap_q);
  end

  // What the induction needs.
  localparam int Ready = 0, Idle = 0, Command = 1, ReadBackTrailer = 14;
  always_comb begin
    if (pending || commit) begin
      assert (binner == Ready);
      assert (open || decoder == Idle || decoder == Command || decoder == ReadBackTrailer);
    end
  end

  always_comb begin
    cover (!$initstate && front != front_q);
    cover (!$initstate && written[0]);
    cover (!$initstate && written[1]);
    cover (!$initstate && palette_write);
    cover (!$initstate && pending && byte_valid_i);
  end
endmodule
