// Whatever bytes and resets arrive, the ULX3S core's shown bank is never written. Nor is a finished
// list while it waits, and only such a list is swapped in, at the start of a frame.
module record_loader_proof (
    input logic       clk_i,
    input logic       rst_i,
    input logic       forget_i,
    input logic       byte_valid_i,
    input logic [7:0] byte_i,
    input logic       frame_start_i,
    input logic       hold_i
);
  logic pending, open, commit, front;
  logic [2:0] writes, binner;
  logic [3:0] decoder;
  logic [13:0] address;

  record_loader dut (
      .clk_i,
      .rst_i,
      .forget_i,
      .byte_valid_i,
      .byte_i,
      .frame_start_i,
      .hold_i,
      .read_bin_i(1'b0),
      .index_i(13'b0),
      .pending,
      .open,
      .commit,
      .front,
      .write_record(writes[0]),
      .write_link(writes[1]),
      .write_bin(writes[2]),
      .\u_banks.write_address (address),
      .\u_decoder.state_q (decoder),
      .\u_binner.state_q (binner)
  );

  logic front_q = 1'b0, may_swap_q = 1'b0;
  always_ff @(posedge clk_i) {front_q, may_swap_q} <= {front, frame_start_i && pending && !hold_i};

  // The induction needs the last of these.
  localparam int Ready = 0, Command = 1, ReadBackTrailer = 14;
  always_comb begin
    assert (address[13] != front);
    if (pending) assert (writes == 0);
    if (front != front_q) assert (may_swap_q);
    if (pending || commit) begin
      assert (binner == Ready && (open || decoder <= Command || decoder == ReadBackTrailer));
    end
  end

  always_comb begin
    cover (!$initstate && front != front_q);
    cover (!$initstate && writes[0]);
    cover (!$initstate && writes[2]);
    cover (!$initstate && pending && byte_valid_i);
  end
endmodule
