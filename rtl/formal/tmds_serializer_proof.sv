// Whatever the phase between the clocks, one aligning pixel clock makes the serializer send each
// symbol whole and in order for ever, taking it in the middle of the five bit clocks that it lasts.
// The design's one register on the pixel clock is run here on every fifth bit clock, by align_i.
module tmds_serializer_proof (
    input logic        clk_i,
    input logic        aligning_i,
    input logic [39:0] next_symbols_i
);
  logic [2:0] tick_q;  // bit clocks since the pixel clock's edge; it starts anywhere
  logic [3:0] age_q = '0;  // bit clocks since the first aligning edge, plus one
  logic [39:0] symbols_q, taken_q;
  logic [7:0] bits;
  logic [4:0] phase;
  logic aligns;

  assign aligns = aligning_i && tick_q == 4;

  tmds_serializer dut (
      .pixel_clk_i(clk_i),
      .align_i    (aligns),
      .symbols_i  (symbols_q),
      .bit_clk_i  (clk_i),
      .bits_o     (bits),
      .phase_q    (phase)
  );

  always_ff @(posedge clk_i) begin
    tick_q <= tick_q >= 4 ? 0 : tick_q + 1;
    if (tick_q == 4) symbols_q <= next_symbols_i;
    if (tick_q == 2) taken_q <= symbols_q;
    if ((aligns || age_q != 0) && age_q != 15) age_q <= age_q + 1;
  end

  logic [2:0] pair;
  assign pair = tick_q >= 3 ? tick_q - 3 : tick_q + 2;

  always_comb begin
    for (int lane = 0; lane < 4; lane++) begin
      if (age_q >= 9) assert (bits[2*lane+:2] == taken_q[10*lane+2*pair+:2]);
    end
    if (age_q >= 5) assert (phase == 5'b00001 << (tick_q == 4 ? 0 : tick_q + 1));
    if (age_q != 0) assert (tick_q <= 4);
    if (age_q != 0 && age_q != 15) assert (tick_q == (age_q - 1) % 5);
    cover (!$initstate && age_q == 15 && bits == 8'b00_01_10_11);
  end
endmodule
