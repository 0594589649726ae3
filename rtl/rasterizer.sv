// Draws the shown list one scanline at a time, just ahead of the beam:
//
//   bin ──► merger ──► stepper ──► painter ──► line buffer
//             ▲           │
//             └── active table
//
// The whole pipeline stands still while the painter works through a span of several words.
module rasterizer #(
    parameter int Width      = 640,
    parameter int Height     = 480,
    parameter int LineClocks = 800,
    parameter int MaxActive  = 512
) (
    input logic clk_i,
    input logic frame_start_i,
    input logic showing_i,

    output logic                  idle_o,  // the bank is free for others to read
    output logic                  read_o,
    output display_pkg::address_t address_o,
    input  logic [31:0]           data_i,

    output display_pkg::stroke_t stroke_o,
    output logic [15:0]          table_full_lines_o,
    output logic [15:0]          late_lines_o
);
  display_pkg::coord_t y;
  logic line_begins, clear, run, late, advance;
  logic [5:0] clear_word;
  logic head_valid, pop, starts, continues;
  display_pkg::active_t head, merged, stepped;
  display_pkg::slot_t merged_slot, stepped_slot, painted_slot;
  display_pkg::span_t span;

  line_scheduler #(
      .Width     (Width),
      .Height    (Height),
      .LineClocks(LineClocks)
  ) u_scheduler (
      .clk_i,
      .frame_start_i,
      .showing_i,
      .line_end_i  (painted_slot.line_end),
      .table_full_i(painted_slot.table_full),
      .y_o         (y),
      .idle_o,
      .begin_o     (line_begins),
      .clear_o     (clear),
      .clear_word_o(clear_word),
      .run_o       (run),
      .late_o      (late),
      .table_full_lines_o,
      .late_lines_o
  );

  active_table #(
      .MaxActive(MaxActive)
  ) u_table (
      .clk_i,
      .begin_i     (line_begins),
      .head_valid_o(head_valid),
      .head_o      (head),
      .pop_i       (pop),
      .keep_i      (advance && painted_slot.filled && continues && !late),
      .kept_i      (stepped)
  );

  merger #(
      .MaxActive(MaxActive)
  ) u_merger (
      .clk_i,
      .y_i         (y),
      .begin_i     (line_begins),
      .run_i       (run),
      .advance_i   (advance),
      .head_valid_i(head_valid),
      .head_i      (head),
      .pop_o       (pop),
      .read_o,
      .address_o,
      .data_i,
      .slot_o      (merged_slot),
      .starts_o    (starts),
      .active_o    (merged)
  );

  stepper u_stepper (
      .clk_i,
      .run_i      (run),
      .advance_i  (advance),
      .slot_i     (merged_slot),
      .starts_i   (starts),
      .active_i   (merged),
      .shape_i    (data_i),
      .slot_o     (stepped_slot),
      .span_o     (span),
      .continues_o(continues),
      .active_o   (stepped)
  );

  painter u_painter (
      .clk_i,
      .line_i      (y[1:0]),
      .clear_i     (clear),
      .clear_word_i(clear_word),
      .run_i       (run),
      .late_i      (late),
      .slot_i      (stepped_slot),
      .span_i      (span),
      .advance_o   (advance),
      .slot_o      (painted_slot),
      .stroke_o
  );
endmodule
