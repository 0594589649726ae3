// Everything between received bytes and the shown bank:
//
//   bytes ──► FIFO ──► deframer ──► packet decoder ──► binner ──► banks
module record_loader #(
    parameter int Width      = 1280,
    parameter int Height     = 720,
    parameter int MaxVectors = 8192
) (
    input logic       clk_i,
    input logic       rst_i,
    input logic       forget_i,
    input logic       byte_valid_i,
    input logic [7:0] byte_i,
    input logic       frame_start_i,
    input logic       hold_i,

    output logic                 showing_o,
    output logic                 settled_o,   // a list is shown, and no other waits
    output link_pkg::list_info_t shown_o,
    output logic [15:0]          next_tag_o,  // what shown_o.tag is about to be
    output logic [15:0]          rejected_o,
    output logic                 read_back_o,

    input  logic                read_bin_i,
    input  smooth_pkg::index_t  index_i,
    output smooth_pkg::link_t   link_o,
    output smooth_pkg::record_t record_o
);
  logic queued_valid, queued_ready, start, bit_valid, bit_ready, packet_bit, intact;
  logic open, commit, pending, swap, front, vector_valid, vector_ready;
  logic write_record, write_link, write_bin;
  logic [7:0] queued;
  logic [15:0] tag, stored, dropped;
  logic [31:0] list_crc;
  logic [21:0] unused_palette;
  smooth_pkg::vector_t decoded;
  smooth_pkg::index_t address;
  smooth_pkg::record_t record;
  smooth_pkg::link_t link;

  assign settled_o  = showing_o && !pending;
  assign next_tag_o = swap ? tag : shown_o.tag;

  fifo u_fifo (
      .clk_i,
      .valid_i(byte_valid_i),
      .data_i (byte_i),
      .valid_o(queued_valid),
      .ready_i(queued_ready),
      .data_o (queued)
  );

  deframer u_deframer (
      .clk_i,
      .byte_valid_i(queued_valid),
      .byte_ready_o(queued_ready),
      .byte_i      (queued),
      .start_o     (start),
      .bit_valid_o (bit_valid),
      .bit_ready_i (bit_ready),
      .bit_o       (packet_bit),
      .intact_o    (intact)
  );

  packet_decoder #(
      .Version(2),
      .MostX  (4 * (Width - 1)),
      .MostY  (4 * (Height - 1))
  ) u_decoder (
      .clk_i,
      .rst_i,
      .start_i        (start),
      .bit_valid_i    (bit_valid),
      .bit_ready_o    (bit_ready),
      .bit_i          (packet_bit),
      .intact_i       (intact),
      .has_palette_i  (1'b1),
      .open_o         (open),
      .commit_o       (commit),
      .read_back_o,
      .tag_o          (tag),
      .with_palette_o (unused_palette[21]),
      .list_crc_o     (list_crc),
      .rejected_o,
      .palette_write_o(unused_palette[20]),
      .palette_index_o(unused_palette[19:12]),
      .palette_rgb_o  (unused_palette[11:0]),
      .vector_valid_o (vector_valid),
      .vector_ready_i (vector_ready),
      .vector_o       (decoded)
  );

  record_binner #(
      .Height    (Height),
      .MaxVectors(MaxVectors)
  ) u_binner (
      .clk_i,
      .open_i        (open),
      .valid_i       (vector_valid),
      .ready_o       (vector_ready),
      .vector_i      (decoded),
      .stored_o      (stored),
      .dropped_o     (dropped),
      .address_o     (address),
      .write_record_o(write_record),
      .record_o      (record),
      .write_link_o  (write_link),
      .write_bin_o   (write_bin),
      .link_o        (link)
  );

  bank_switch u_switch (
      .clk_i,
      .forget_i,
      .frame_start_i,
      .hold_i,
      .open_i   (open),
      .commit_i (commit),
      .loaded_i ({tag, stored, dropped, list_crc}),
      .pending_o(pending),
      .swap_o   (swap),
      .front_o  (front),
      .showing_o,
      .shown_o
  );

  record_banks u_banks (
      .clk_i,
      .front_i       (front),
      .address_i     (address),
      .write_record_i(write_record),
      .record_i      (record),
      .write_link_i  (write_link),
      .write_bin_i   (write_bin),
      .link_i        (link),
      .read_bin_i,
      .index_i,
      .link_o,
      .record_o
  );
endmodule
