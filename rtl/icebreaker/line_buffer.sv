// Four scanlines, the only pixels that the display ever stores. Each bit of the colour has a
// memory of its own, so that a bit mask writes any of a word's 16 pixels in one clock.
module line_buffer (
    input logic                 stroke_clk_i,
    input display_pkg::stroke_t stroke_i,

    input  logic                clk_i,
    input  logic                visible_i,
    input  logic [1:0]          line_i,
    input  display_pkg::coord_t x_i,        // must count up from 0
    output display_pkg::color_t color_o     // two clocks later
);
  logic [7:0] address;
  logic [3:0] pixel_q;
  display_pkg::color_t color;
  assign address = {stroke_i.line, stroke_i.word};

  for (genvar plane = 0; plane < 8; plane++) begin : g_plane
    (* no_rw_check, ram_style = "block" *) logic [15:0] memory[256];
    logic [15:0] word_q;

    always_ff @(posedge stroke_clk_i) begin
`ifdef SYNTHESIS
      for (int i = 0; i < 16; i++) if (stroke_i.mask[i]) memory[address][i] <= stroke_i.color[plane];
`else
      // The same write in a form that simulates far faster, but does not map to a write mask.
      if (stroke_i.mask != 0) begin
        memory[address] <= (memory[address] & ~stroke_i.mask) |
                           ({16{stroke_i.color[plane]}} & stroke_i.mask);
      end
`endif
    end

    always_ff @(posedge clk_i) if (visible_i && x_i[3:0] == 0) word_q <= memory[{line_i, x_i[9:4]}];
    assign color[plane] = word_q[pixel_q];
  end

  always_ff @(posedge clk_i) begin
    pixel_q <= x_i[3:0];
    color_o <= color;
  end
endmodule
