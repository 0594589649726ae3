// Looks each pixel up in the palette, drives the video pins, and sums up what they showed.
// There are two palettes, so that a new one appears together with its list.
module scan_out (
    input logic clk_i,
    input logic frame_start_i,
    input logic showing_i,
    input logic palette_i,  // which of the two is shown

    input logic                palette_write_i,
    input display_pkg::color_t palette_index_i,
    input display_pkg::rgb_t   palette_rgb_i,

    input logic                visible_i,
    input logic                hsync_i,
    input logic                vsync_i,
    input display_pkg::color_t color_i,     // two clocks behind the beam
    input display_pkg::rgb_t   test_rgb_i,  // three clocks behind it

    output logic              enable_o,
    output logic              hsync_no,
    output logic              vsync_no,
    output display_pkg::rgb_t rgb_o,
    output logic [31:0]       crc_o
);
  (* no_rw_check *) logic [11:0] palettes[512];
  display_pkg::rgb_t rgb_q;
  logic [3:0] visible_q = '0, hsync_q = '0, vsync_q = '0;

  assign enable_o = visible_q[3];
  assign hsync_no = !hsync_q[3];
  assign vsync_no = !vsync_q[3];

  always_ff @(posedge clk_i) begin
    if (palette_write_i) palettes[{!palette_i, palette_index_i}] <= palette_rgb_i;
    rgb_q     <= palettes[{palette_i, color_i}];
    rgb_o     <= !visible_q[2] ? '0 : showing_i ? rgb_q : test_rgb_i;
    visible_q <= {visible_q[2:0], visible_i};
    hsync_q   <= {hsync_q[2:0], hsync_i};
    vsync_q   <= {vsync_q[2:0], vsync_i};

    if (frame_start_i) crc_o <= link_pkg::CrcSeed;
    else if (enable_o) crc_o <= link_pkg::signature(crc_o, 24'(rgb_o), 12);
  end
endmodule
