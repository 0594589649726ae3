// Whatever the bank holds, even noise, the rasterizer writes only inside its half of the active
// table, and takes only entries that the scanline before has written.
module rasterizer_proof (
    input logic        clk_i,
    input logic        frame_start_i,
    input logic        line_notice_i,
    input logic        showing_i,
    input logic [31:0] data_i
);
  localparam int MaxActive = 512;

  logic run, clear, take, peeked_valid, keep;
  logic [5:0] clear_word;
  logic [9:0] kept, length, peeked;
  logic [8:0] take_address;
  logic [9:0] merged;
  logic table_valid, bin_valid;
  logic from_bin, start_arrives;
  logic [2:0] merged_slot, stepping_slot;
  logic [2:0] stepped_slot, painted_slot;

  rasterizer dut (
      .clk_i,
      .frame_start_i,
      .line_notice_i,
      .showing_i,
      .data_i,
      .run,
      .clear,
      .take,
      .peeked_valid,
      .\u_table.keep_i (keep),
      .clear_word,
      .\u_table.kept_q (kept),
      .\u_table.length_q (length),
      .\u_table.peeked_q (peeked),
      .\u_table.taken_q (take_address),
      .\u_merger.count_q (merged),
      .\u_merger.table_valid_q (table_valid),
      .\u_merger.bin_valid_q (bin_valid),
      .\u_merger.from_bin_q (from_bin),
      .\u_merger.start_arrives_q (start_arrives),
      .merged_slot,
      .\u_stepper.slot_q (stepping_slot),
      .stepped_slot,
      .painted_slot
  );

  logic [11:0] taken, in_flight;
  assign taken = peeked - 12'd2;
  assign in_flight = merged_slot[2] + stepping_slot[2] + stepped_slot[2] + painted_slot[2];

  always_comb begin
    if (keep) assert (kept < MaxActive);
    if (take) assert (take_address == taken && taken < length);
  end

  // What the induction needs.
  always_comb begin
    assert (kept <= MaxActive);
    if (clear) assert (clear_word < 40);
    if (clear && clear_word != 0) assert (kept == 0);
    if (run) begin
      assert (kept + in_flight <= merged && merged <= MaxActive);
      if (start_arrives) assert (from_bin);
    end
    if (run || (clear && clear_word >= 3)) begin
      assert (taken <= length && length <= MaxActive && take_address == taken[8:0]);
      assert (table_valid == (taken < length));
      assert (peeked_valid == (taken + 1 < length));
      if (bin_valid && !table_valid) begin
        assert (from_bin);
      end
    end
  end

  always_comb begin
    cover (!$initstate && keep && kept == MaxActive - 1);
    cover (!$initstate && take && taken == MaxActive - 1);
  end
endmodule
