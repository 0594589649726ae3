// The beam keeps the standard's timing for ever. The properties measure from the sync edges, as a
// monitor does, and repeat the standard's numbers instead of taking the design's.
module video_timing_proof (
    input logic clk_i
);
  logic visible, hsync, vsync, frame_start;
  logic [10:0] x;
  logic [9:0] y;

  video_timing dut (
      .clk_i,
      .visible_o    (visible),
      .hsync_o      (hsync),
      .vsync_o      (vsync),
      .frame_start_o(frame_start),
      .x_q(x),
      .y_q(y)
  );

  // Clocks since each sync began. Power-up is 10 lines before a vertical one.
  logic [9:0] h, h_q = 143;
  logic [18:0] v, v_q = 515 * 800 - 1;
  logic hsync_q = 1'b0, vsync_q = 1'b0;
  assign h = hsync && !hsync_q ? 0 : h_q + 1;
  assign v = vsync && !vsync_q ? 0 : v_q + 1;
  always_ff @(posedge clk_i) {h_q, v_q, hsync_q, vsync_q} <= {h, v, hsync, vsync};

  always_comb begin
    assert ((h == 0) == (h_q == 799));
    assert ((v == 0) == (v_q == 525 * 800 - 1));
    assert (hsync == (h < 96));
    assert (vsync == (v < 2 * 800));
    assert (visible == (h >= 144 && h < 784 && v >= 35 * 800 && v < 515 * 800));
    assert (frame_start == (v == 31 * 800));
  end

  // What the induction needs to know of the inside.
  logic [9:0] line;
  assign line = y >= 490 ? y - 490 : y + 35;
  always_comb begin
    assert (x < 800 && y < 525);
    assert (h == (x >= 656 ? x - 656 : x + 144));
    assert (v == 19'(line) * 19'd800 + 19'(x));
  end

  always_comb begin
    cover (!$initstate && v == 0);
    cover (!$initstate && frame_start);
    cover (!$initstate && visible);
  end
endmodule
