// Whatever the bank holds, even noise, and however slowly spans are taken, none is lost to a full
// queue, and the table is written only inside its half.
module span_source_proof (
    input logic        clk_i,
    input logic        frame_start_i,
    input logic [13:0] link_i,
    input logic [68:0] record_i,
    input logic        ready_i
);
  localparam int MaxActive = 1024;
  localparam int Done = 0, Begin = 1, Await = 2, Choose = 3, Offer = 4, Drain = 5;

  logic queues, push, valid, keep;
  logic [3:0] reserved, write_address, read_address;
  logic [10:0] kept, offered;
  logic [2:0] state;
  logic [16:0] job;
  logic [17*16-1:0] under_way;  // the newest lowest

  span_source dut (
      .clk_i,
      .rst_i(1'b0),
      .frame_start_i,
      .link_i,
      .record_i,
      .ready_i,
      .valid_o(valid),
      .reserved_q(reserved),
      .\u_queue.valid_i (queues),
      .\u_queue.push (push),
      .\u_queue.write_q (write_address),
      .\u_queue.read_q (read_address),
      .\u_merger.keep_i (keep),
      .\u_merger.kept_q (kept),
      .\u_merger.offered_q (offered),
      .\u_merger.state_q (state),
      .\u_merger.job_q (job),
      .\u_to_meter.stages_q (under_way[0+:17*14]),
      .\u_to_queue.stages_q (under_way[17*14+:17*2])
  );

  always_comb begin
    assert (push == queues);
    if (keep) assert (kept < MaxActive);
  end

  // What the induction needs.
  logic [4:0] vectors, line_ends;
  logic [3:0] held;
  assign held = write_address - read_address;

  always_comb begin
    {vectors, line_ends} = '0;
    for (int i = 0; i < 16; i++) begin
      assert (!(under_way[17*i+16] && under_way[17*i+14]));
      if (under_way[17*i+14]) assert (vectors == 0);
      vectors += 5'(under_way[17*i+16]);
      line_ends += 5'(under_way[17*i+14]);
    end
    assert (6'(reserved) == 6'(vectors) + 6'(line_ends) + 6'(held) + 6'(valid));
    assert (state <= Drain && line_ends == 5'(state == Drain));
    if (state == Done || state == Begin) assert (vectors == 0);
    else assert (12'(kept) + 12'(vectors) <= 12'(offered) && offered <= MaxActive);
    if (state == Offer) assert (job[16] != job[14] && !(job[16] && offered == MaxActive));
  end

  always_comb begin
    cover (!$initstate && keep && kept == MaxActive - 1);
    cover (!$initstate && push && reserved == 15);
  end
endmodule
