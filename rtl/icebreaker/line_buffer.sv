// Four scanlines, the only pixels that the display ever stores. A word has 16 pixels, and a mask
// writes any of them in one clock.
module line_buffer (
    input logic                 stroke_clk_i,
    input display_pkg::stroke_t stroke_i,

    input  logic                clk_i,
    input  logic [1:0]          line_i,
    input  display_pkg::coord_t x_i,
    output display_pkg::color_t color_o     // two clocks later
);
`ifdef SYNTHESIS
  (* no_rw_check, ram_style = "block" *) logic [127:0] memory[256];
  logic [127:0] word_q;
  logic [3:0] pixel_q;

  always_ff @(posedge stroke_clk_i) begin
    for (int i = 0; i < 16; i++) begin
      if (stroke_i.mask[i]) memory[{stroke_i.line, stroke_i.word}][8*i+:8] <= stroke_i.color;
    end
  end

  always_ff @(posedge clk_i) begin
    word_q  <= memory[{line_i, x_i[9:4]}];
    pixel_q <= x_i[3:0];
    color_o <= word_q[8*pixel_q+:8];
  end
`else
  // The same memory by pixels, which simulates far faster. checks/netlist runs the form above.
  display_pkg::color_t memory[4096];
  display_pkg::color_t color_q;
  int first;
  assign first = 16 * int'({stroke_i.line, stroke_i.word});

  always @(posedge stroke_clk_i) begin
    // verilator lint_off BLKSEQ
    if (stroke_i.mask == '1) begin
      for (int i = 0; i < 16; i++) memory[first+i] = stroke_i.color;
    end else begin
      for (logic [15:0] rest = stroke_i.mask; rest != 0; rest &= rest - 1) begin
        memory[first+$countones(~rest&(rest-16'd1))] = stroke_i.color;
      end
    end
    // verilator lint_on BLKSEQ
  end

  always_ff @(posedge clk_i) begin
    color_q <= memory[{line_i, x_i}];
    color_o <= color_q;
  end
`endif
endmodule
