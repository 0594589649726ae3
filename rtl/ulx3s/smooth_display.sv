// An anti-aliased vector display with no framebuffer: lists of lines come in on a UART, and DVI
// symbols go out. All of it runs on the pixel clock, from the registers' power-up values.
//
//   UART ─► loader ─► span source ─► painter ─► line queue ─► TMDS
//     ▲        │                                               │
//     └──── reporter ◄──────────────── scan CRC ◄──────────────┘
module smooth_display #(
    parameter int ClockKHz   = 74_000,
    parameter int Width      = 1280,  // a multiple of 8, up to 1,920
    parameter int HFront     = 110,   // a whole line is below 2,048 clocks
    parameter int HSync      = 40,
    parameter int HBack      = 220,
    parameter int Height     = 720,   // below 1,024, blanking included
    parameter int VFront     = 5,
    parameter int VSync      = 5,
    parameter int VBack      = 20,
    parameter int MaxVectors = 8192,  // at most
    parameter int MaxActive  = 1024   // a power of two
) (
    input logic clk_i,
    input logic rst_i,  // one clock resets the link; more also bring back the test picture

    input  logic [15:0] bit_time_i,  // in 32nds of a clock
    input  logic        rx_i,        // synchronous to clk_i
    output logic        tx_o,

    output logic [29:0] tmds_o  // red, green and blue; bit 0 of each goes first
);
  localparam int LineClocks = Width + HFront + HSync + HBack;
  localparam int Lines = Height + VFront + VSync + VBack;
  localparam int Words = Width / smooth_pkg::Lanes;
  localparam int LinesQueued = (1024 - 16) / Words;
  // A scanline spends a clock on handing on each word, and under 40 on draining the pipeline. With the
  // queue full, the next can be begun once the beam has read the oldest, and has until its own turn.
  localparam int LineAllowance = LineClocks - Words - 40;
  localparam int MostAllowance = (LinesQueued + 1) * LineClocks - Width - Words - 70;
  localparam logic [111:0] Limits = {
    16'(Width),
    16'(Height),
    16'(MaxVectors),
    16'(MaxActive),
    16'(LineAllowance),
    16'(MostAllowance),
    16'(LineClocks * Lines * 1000 / ClockKHz)
  };

  logic [10:0] x;
  logic [9:0] y;
  logic visible, hsync, vsync, frame_start;
  logic received_valid, reply_valid, reply_ready;
  logic [7:0] received, reply;
  logic unused_tx;
  logic showing, settled, read_back, hold;
  link_pkg::list_info_t shown;
  logic [15:0] next_tag, rejected, table_full_lines, late_lines, report_address;
  logic source_read, source_read_bin, unused_report_read;
  smooth_pkg::index_t source_index;
  smooth_pkg::link_t link, link_q;
  smooth_pkg::record_t record;
  logic span_valid, span_ready, line_end, line_room, pixels_valid;
  smooth_pkg::span_t span;
  logic [24*smooth_pkg::Lanes-1:0] pixels;
  smooth_pkg::rgb_t rgb;
  logic [11:0] test_rgb;
  logic [31:0] bank_word_q, scan_crc;

  // Drawing begins once the banks have swapped.
  logic rst_q = 1'b0, drawing_q = 1'b0;
  logic [1:0] began_q = '0;
  always_ff @(posedge clk_i) begin
    rst_q     <= rst_i;
    drawing_q <= showing;
    began_q   <= {began_q[0], frame_start};
  end

  // dvi_out delays vertical sync to the horizontal sync of the same line, which is at its far end.
  logic unused_notice;
  video_timing #(
      .Width(Width), .HFront(HFront), .HSync(HSync), .HBack(HBack),
      .Height(Height), .VFront(VFront - 1), .VSync(VSync), .VBack(VBack + 1),
      .Lead(LinesQueued + 1)
  ) u_timing (
      .clk_i,
      .x_o          (x),
      .y_o          (y),
      .visible_o    (visible),
      .hsync_o      (hsync),
      .vsync_o      (vsync),
      .line_notice_o(unused_notice),
      .frame_start_o(frame_start)
  );

  uart_rx u_rx (
      .clk_i,
      .rst_i,
      .bit_time_i,
      .line_i ({2{rx_i}}),
      .valid_o(received_valid),
      .data_o (received)
  );

  record_loader #(
      .Width     (Width),
      .Height    (Height),
      .MaxVectors(MaxVectors)
  ) u_loader (
      .clk_i,
      .rst_i,
      .forget_i     (rst_i && rst_q),
      .byte_valid_i (received_valid),
      .byte_i       (received),
      .frame_start_i(frame_start),
      .hold_i       (hold),
      .showing_o    (showing),
      .settled_o    (settled),
      .shown_o      (shown),
      .next_tag_o   (next_tag),
      .rejected_o   (rejected),
      .read_back_o  (read_back),
      .read_bin_i   (source_read ? source_read_bin : report_address[15]),
      .index_i      (source_read ? source_index :
                     report_address[15] ? ~report_address[12:0] : report_address[14:2]),
      .link_o       (link),
      .record_o     (record)
  );

  span_source #(
      .Width        (Width),
      .Height       (Height),
      .MaxActive    (MaxActive),
      .LineAllowance(LineAllowance),
      .MostAllowance(MostAllowance)
  ) u_source (
      .clk_i,
      .rst_i             (!drawing_q),
      .frame_start_i     (began_q[1]),
      .read_o            (source_read),
      .read_bin_o        (source_read_bin),
      .index_o           (source_index),
      .link_i            (link),
      .record_i          (record),
      .valid_o           (span_valid),
      .ready_i           (span_ready),
      .line_end_o        (line_end),
      .span_o            (span),
      .table_full_lines_o(table_full_lines),
      .late_lines_o      (late_lines)
  );

  span_painter #(
      .Width(Width)
  ) u_painter (
      .clk_i,
      .rst_i     (!drawing_q),
      .valid_i   (span_valid),
      .ready_o   (span_ready),
      .line_end_i(line_end),
      .span_i    (span),
      .room_i    (line_room),
      .valid_o   (pixels_valid),
      .pixels_o  (pixels)
  );

  line_queue #(
      .Width(Width)
  ) u_lines (
      .clk_i,
      .frame_start_i(frame_start),
      .room_o       (line_room),
      .valid_i      (pixels_valid),
      .pixels_i     (pixels),
      .visible_i    (visible),
      .lane_i       (x[2:0]),
      .rgb_o        (rgb)
  );

  test_picture #(
      .Width (Width),
      .Height(Height)
  ) u_test_picture (
      .clk_i,
      .enable_i(!drawing_q),
      .x_i     (x),
      .y_i     (y),
      .rgb_o   (test_rgb)
  );

  dvi_out u_dvi (
      .clk_i,
      .frame_start_i(frame_start),
      .visible_i    (visible),
      .hsync_i      (hsync),
      .vsync_i      (vsync),
      .rgb_i        (drawing_q ? rgb
                               : {{2{test_rgb[11:8]}}, {2{test_rgb[7:4]}}, {2{test_rgb[3:0]}}}),
      .tmds_o,
      .crc_o        (scan_crc)
  );

  // A bank is read back as a word for each bin, and four for each vector.
  always_ff @(posedge clk_i) begin
    link_q <= link;
    case (report_address[15] ? 2'd3 : report_address[1:0])
      0: bank_word_q <= {record.upward, record.leftward, 5'b0, record.x, record.y};
      1: bank_word_q <= 32'({record.run, record.rise});
      2: bank_word_q <= 32'(record.color);
      3: bank_word_q <= 32'(link_q);
    endcase
  end

  reporter #(
      .Version    (2),
      .Limits     (Limits),
      .Height     (Height),
      .VectorWords(4),
      .AddressBits(16),
      .ReadClocks (5)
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
      .bank_free_i  (!source_read),
      .read_o       (unused_report_read),
      .address_o    (report_address),
      .data_i       (bank_word_q),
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
      .line_o ({tx_o, unused_tx})
  );
endmodule
