// Paces the rasterizer. A scanline begins as soon as its line buffer is free, so easy lines save
// up time for hard ones, and it is cut short if the beam is about to need it.
module line_scheduler #(
    parameter int Width      = 640,
    parameter int Height     = 480,
    parameter int LineClocks = 800
) (
    input logic clk_i,
    input logic frame_start_i,  // LinesAhead + 1 lines before the first is scanned out
    input logic showing_i,
    input logic line_end_i,     // the painter has done the last span
    input logic table_full_i,

    output display_pkg::coord_t y_o,
    output logic                idle_o,
    output logic                begin_o,       // the first clock of clear_o
    output logic                clear_o,
    output logic [5:0]          clear_word_o,
    output logic                run_o,
    output logic                late_o,        // this clock of run_o is past the deadline
    output logic [15:0]         table_full_lines_o,
    output logic [15:0]         late_lines_o
);
  localparam int Lead = display_pkg::LinesAhead * LineClocks;
  localparam int Margin = 9;  // for the last strokes to reach the line buffer
  localparam int LastWord = (Width - 1) / display_pkg::WordPixels;

  typedef enum logic [1:0] {Done, Wait, Clear, Run} state_e;

  state_e state_q = Done;
  logic [$clog2(Lead + LineClocks)-1:0] time_left_q;  // for line y_o
  logic [10:0] table_full_lines_q = '0, late_lines_q = '0;

  assign idle_o             = state_q == Done || state_q == Wait;
  assign clear_o            = state_q == Clear;
  assign begin_o            = clear_o && clear_word_o == 0;
  assign run_o              = state_q == Run;
  assign table_full_lines_o = 16'(table_full_lines_q);
  assign late_lines_o       = 16'(late_lines_q);

  always_ff @(posedge clk_i) begin
    time_left_q <= time_left_q - 1;
    late_o      <= time_left_q == 1;
    case (state_q)
      Wait: begin
        clear_word_o <= '0;
        if (32'(time_left_q) <= Lead) state_q <= showing_i ? Clear : Done;
      end
      Clear: begin
        clear_word_o <= clear_word_o + 1;
        if (clear_word_o == 6'(LastWord)) state_q <= Run;
      end
      Run: begin
        if (line_end_i || late_o) begin
          if (!line_end_i) late_lines_q <= late_lines_q + 1;
          if (table_full_i) table_full_lines_q <= table_full_lines_q + 1;
          time_left_q <= time_left_q + $bits(time_left_q)'(LineClocks - 1);
          y_o         <= y_o + 1;
          state_q     <= y_o == 10'(Height - 1) ? Done : Wait;
        end
      end
      default: begin
        if (frame_start_i) begin
          time_left_q        <= $bits(time_left_q)'(Lead + LineClocks - Margin);
          y_o                <= '0;
          table_full_lines_q <= '0;
          late_lines_q       <= '0;
          state_q            <= Wait;
        end
      end
    endcase
  end
endmodule
