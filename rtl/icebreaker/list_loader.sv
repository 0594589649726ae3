// Everything between received bytes and the shown bank:
//
//   bytes ──► FIFO ──► deframer ──► packet decoder ──► binner ──► banks
module list_loader #(
    parameter int Width      = 640,
    parameter int Height     = 480,
    parameter int MaxVectors = 7952
) (
    input logic       clk_i,
    input logic       rst_i,
    input logic       forget_i,
    input logic       byte_valid_i,
    input logic [7:0] byte_i,
    input logic       frame_start_i,
    input logic       hold_i,

    output logic                    showing_o,
    output logic                    settled_o,   // a list is shown, and no other waits
    output link_pkg::list_info_t    shown_o,
    output logic [15:0]             next_tag_o,  // what shown_o.tag is about to be
    output logic [15:0]             rejected_o,
    output logic                    read_back_o,

    output logic                palette_o,
    output logic                palette_write_o,
    output display_pkg::color_t palette_index_o,
    output display_pkg::rgb_t   palette_rgb_o,

    input  logic                  read_i,
    input  display_pkg::address_t address_i,
    output logic [31:0]           data_o
);
  logic queued_valid, queued_ready;
  logic [7:0] queued;
  logic start, bit_valid, bit_ready, packet_bit, intact;
  logic open, commit, with_palette, pending, swap;
  logic vector_valid, vector_ready;
  display_pkg::vector_t decoded;
  logic [15:0] tag, stored, dropped;
  logic [31:0] list_crc;
  logic load_read, load_write;
  display_pkg::address_t load_address;
  logic [31:0] to_bank, from_bank;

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
      .MostX(Width - 1),
      .MostY(Height - 1)
  ) u_decoder (
      .clk_i,
      .rst_i,
      .start_i       (start),
      .bit_valid_i   (bit_valid),
      .bit_ready_o   (bit_ready),
      .bit_i         (packet_bit),
      .intact_i      (intact),
      .has_palette_i (showing_o),
      .open_o        (open),
      .commit_o      (commit),
      .read_back_o,
      .tag_o         (tag),
      .with_palette_o(with_palette),
      .list_crc_o    (list_crc),
      .rejected_o,
      .palette_write_o,
      .palette_index_o,
      .palette_rgb_o,
      .vector_valid_o(vector_valid),
      .vector_ready_i(vector_ready),
      .vector_o      (decoded)
  );

  binner #(
      .Height    (Height),
      .MaxVectors(MaxVectors)
  ) u_binner (
      .clk_i,
      .open_i   (open),
      .valid_i  (vector_valid),
      .ready_o  (vector_ready),
      .vector_i (decoded),
      .stored_o (stored),
      .dropped_o(dropped),
      .read_o   (load_read),
      .write_o  (load_write),
      .address_o(load_address),
      .data_o   (to_bank),
      .data_i   (from_bank)
  );

  list_banks u_banks (
      .clk_i,
      .forget_i,
      .frame_start_i,
      .hold_i,
      .open_i        (open),
      .commit_i      (commit),
      .with_palette_i(with_palette),
      .loaded_i      ({tag, stored, dropped, list_crc}),
      .pending_o     (pending),
      .swap_o        (swap),
      .showing_o,
      .palette_o,
      .shown_o,
      .load_read_i   (load_read),
      .load_write_i  (load_write),
      .load_address_i(load_address),
      .load_data_i   (to_bank),
      .load_data_o   (from_bank),
      .show_read_i   (read_i),
      .show_address_i(address_i),
      .show_data_o   (data_o)
  );
endmodule
