// The beam keeps the standard's timing for ever. The properties measure from the sync edges, as a
// monitor does, and repeat the standard's numbers instead of taking the design's.
module video_timing_proof #(
    parameter int Width = 640, HSync = 96, HBack = 48, LineClocks = 800,
    parameter int Height = 480, VSync = 2, VBack = 33, Lines = 525, Lead = 4
) (
    input logic clk_i
);
  localparam int HSyncStart = LineClocks - HBack - HSync, VSyncStart = Lines - VBack - VSync;
  localparam int Left = HSync + HBack, Top = VSync + VBack;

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

  // Clocks since each sync began. Power-up is at the start of vertical blanking.
  logic [10:0] h, h_q = Left - 1;
  logic [20:0] v, v_q = (Top + Height) * LineClocks - 1;
  logic hsync_q = 1'b0, vsync_q = 1'b0;
  assign h = hsync && !hsync_q ? 0 : h_q + 1;
  assign v = vsync && !vsync_q ? 0 : v_q + 1;
  always_ff @(posedge clk_i) {h_q, v_q, hsync_q, vsync_q} <= {h, v, hsync, vsync};

  always_comb begin
    assert ((h == 0) == (h_q == LineClocks - 1));
    assert ((v == 0) == (v_q == Lines * LineClocks - 1));
    assert (hsync == (h < HSync));
    assert (vsync == (v < VSync * LineClocks));
    assert (visible == (h >= Left && h < Left + Width &&
                        v >= Top * LineClocks && v < (Top + Height) * LineClocks));
    assert (frame_start == (v == (Top - Lead) * LineClocks));
  end

  // What the induction needs to know of the inside.
  logic [9:0] line;
  assign line = y >= VSyncStart ? y - VSyncStart : y + Top;
  always_comb begin
    assert (x < LineClocks && y < Lines);
    assert (h == (x >= HSyncStart ? x - HSyncStart : x + Left));
    assert (v == 21'(line) * 21'(LineClocks) + 21'(x));
  end

  always_comb begin
    cover (!$initstate && v == 0);
    cover (!$initstate && frame_start);
    cover (!$initstate && visible);
  end
endmodule
