// A vector display with no framebuffer: lists of lines come in on a UART, and video goes out.
// All of it runs on the pixel clock, from the registers' power-up values.
module vector_display #(
    parameter int ClockKHz   = 25_125,
    parameter int Width      = 640,                       // up to 1024
    parameter int HFront     = 16,
    parameter int HSync      = 96,
    parameter int HBack      = 48,
    parameter int Height     = 480,                       // below 1024, blanking included
    parameter int VFront     = 10,
    parameter int VSync      = 2,
    parameter int VBack      = 33,
    parameter int MaxVectors = (2 ** 14 - Height) / 2,    // at most what the bins leave of a bank
    parameter int MaxActive  = 512                        // a power of two
) (
    input logic clk_i,
    input logic rst_i,  // one clock resets the link; more also bring back the test picture

    input  logic [15:0] bit_time_i,  // in 32nds of a clock
    input  logic [ 1:0] rx_i,        // both: two samples a clock, bit 0 first
    output logic [ 1:0] tx_o,

    output logic        enable_o,
    output logic        hsync_no,
    output logic        vsync_no,
    output logic [11:0] rgb_o
);
  localparam int LineClocks = Width + HFront + HSync + HBack;
  localparam int Lines = Height + VFront + VSync + VBack;
  // A scanline spends a clock on clearing each word, five on filling the pipeline and one on ending.
  localparam int Setup = (Width + display_pkg::WordPixels - 1) / display_pkg::WordPixels + 5;
  localparam logic [111:0] Limits = {
    16'(Width),
    16'(Height),
    16'(MaxVectors),
    16'(MaxActive),
    16'(LineClocks - Setup - 1),
    16'(display_pkg::LinesAhead * LineClocks - Setup),
    16'(LineClocks * Lines * 1000 / ClockKHz)
  };

  display_pkg::coord_t x, y;
  logic unused_x, visible, hsync, vsync, line_notice, frame_start;
  logic received_valid, reply_valid, reply_ready;
  logic [7:0] received, reply;
  logic showing, settled, read_back, hold;
  link_pkg::list_info_t shown;
  logic [15:0] next_tag, rejected, table_full_lines, late_lines;
  logic palette, palette_write;
  display_pkg::color_t palette_index, color;
  display_pkg::rgb_t palette_rgb, test_rgb;
  logic rasterizer_idle, rasterizer_read, reporter_read;
  display_pkg::address_t rasterizer_address, reporter_address;
  logic [31:0] bank_data, scan_crc;
  display_pkg::stroke_t stroke;

  logic rst_q = 1'b0;
  always_ff @(posedge clk_i) rst_q <= rst_i;

  video_timing #(
      .Width(Width), .HFront(HFront), .HSync(HSync), .HBack(HBack),
      .Height(Height), .VFront(VFront), .VSync(VSync), .VBack(VBack),
      .Lead(display_pkg::LinesAhead + 1), .Notice(display_pkg::LineNotice)
  ) u_timing (
      .clk_i,
      .x_o          ({unused_x, x}),
      .y_o          (y),
      .visible_o    (visible),
      .hsync_o      (hsync),
      .vsync_o      (vsync),
      .line_notice_o(line_notice),
      .frame_start_o(frame_start)
  );

  uart_rx u_rx (
      .clk_i,
      .rst_i,
      .bit_time_i,
      .line_i (rx_i),
      .valid_o(received_valid),
      .data_o (received)
  );

  list_loader #(
      .Width     (Width),
      .Height    (Height),
      .MaxVectors(MaxVectors)
  ) u_loader (
      .clk_i,
      .rst_i,
      .forget_i       (rst_i && rst_q),
      .byte_valid_i   (received_valid),
      .byte_i         (received),
      .frame_start_i  (frame_start),
      .hold_i         (hold),
      .showing_o      (showing),
      .settled_o      (settled),
      .shown_o        (shown),
      .next_tag_o     (next_tag),
      .rejected_o     (rejected),
      .read_back_o    (read_back),
      .palette_o      (palette),
      .palette_write_o(palette_write),
      .palette_index_o(palette_index),
      .palette_rgb_o  (palette_rgb),
      .read_i         (rasterizer_read || reporter_read),
      .address_i      (rasterizer_idle ? reporter_address : rasterizer_address),
      .data_o         (bank_data)
  );

  rasterizer #(
      .Width    (Width),
      .Height   (Height),
      .MaxActive(MaxActive)
  ) u_rasterizer (
      .clk_i,
      .frame_start_i     (frame_start),
      .line_notice_i     (line_notice),
      .showing_i         (showing),
      .idle_o            (rasterizer_idle),
      .read_o            (rasterizer_read),
      .address_o         (rasterizer_address),
      .data_i            (bank_data),
      .stroke_o          (stroke),
      .table_full_lines_o(table_full_lines),
      .late_lines_o      (late_lines)
  );

  line_buffer u_lines (
      .clk_i,
      .stroke_i(stroke),
      .line_i  (y[1:0]),
      .x_i     (x),
      .color_o (color)
  );

  test_picture #(
      .Width (Width),
      .Height(Height)
  ) u_test_picture (
      .clk_i,
      .enable_i(!showing),
      .x_i     (11'(x)),
      .y_i     (y),
      .rgb_o   (test_rgb)
  );

  scan_out u_scan_out (
      .clk_i,
      .frame_start_i  (frame_start),
      .showing_i      (showing),
      .palette_i      (palette),
      .palette_write_i(palette_write),
      .palette_index_i(palette_index),
      .palette_rgb_i  (palette_rgb),
      .visible_i      (visible),
      .hsync_i        (hsync),
      .vsync_i        (vsync),
      .color_i        (color),
      .test_rgb_i     (test_rgb),
      .enable_o,
      .hsync_no,
      .vsync_no,
      .rgb_o,
      .crc_o          (scan_crc)
  );

  reporter #(
      .Height(Height),
      .Limits(Limits)
  ) u_reporter (
      .clk_i,
      .rst_i,
      .frame_start_i(frame_start),
      .next_tag_i   (next_tag),
      .list_i       (shown),
      .scan_i       ({table_full_lines, late_lines, scan_crc}),
      .rejected_i   (rejected),
      .read_back_i  (read_back),
      .settled_i    (settled),
      .hold_o       (hold),
      .bank_free_i  (rasterizer_idle),
      .read_o       (reporter_read),
      .address_o    (reporter_address),
      .data_i       (bank_data),
      .valid_o      (reply_valid),
      .ready_i      (reply_ready),
      .data_o       (reply)
  );

  uart_tx u_tx (
      .clk_i,
      .bit_time_i,
      .valid_i(reply_valid),
      .ready_o(reply_ready),
      .data_i (reply),
      .line_o (tx_o)
  );
endmodule
