// For every byte at every running disparity, and every control code, the encoder sends the symbol
// that the flowchart of DVI 1.0 gives. That is written out here step by step, in its own names.
module tmds_encoder_proof (
    input logic       clk_i,
    input logic       enable_i,
    input logic [7:0] data_i,
    input logic [1:0] control_i
);
  logic [9:0] symbol;
  logic [3:0] disparity;

  tmds_encoder dut (
      .clk_i,
      .enable_i,
      .data_i,
      .control_i,
      .symbol_o   (symbol),
      .disparity_q(disparity)
  );

  // The inputs of two clocks ago, which the encoder's last stage is working on.
  logic DE;
  logic [7:0] D;
  logic [1:0] C;
  logic [10:0] earlier_q = '0, earliest_q = '0;
  always_ff @(posedge clk_i) {earliest_q, earlier_q} <= {earlier_q, enable_i, control_i, data_i};
  assign {DE, C, D} = earliest_q;

  logic [8:0] q_m;
  logic [9:0] q_out, expected_q = 10'b1101010100;
  int N1_D, N1, N0, cnt, cnt_q = 0;

  always_comb begin
    N1_D   = $countones(D);
    q_m[0] = D[0];
    q_m[8] = !(N1_D > 4 || (N1_D == 4 && !D[0]));
    for (int i = 1; i < 8; i++) q_m[i] = q_m[8] ? q_m[i-1] ^ D[i] : q_m[i-1] ~^ D[i];
    N1 = $countones(q_m[7:0]);
    N0 = 8 - N1;

    if (!DE) begin
      q_out = C == 0 ? 10'b1101010100 : C == 1 ? 10'b0010101011 :
              C == 2 ? 10'b0101010100 : 10'b1010101011;
      cnt   = 0;
    end else if (cnt_q == 0 || N1 == N0) begin
      q_out = {~q_m[8], q_m[8], q_m[8] ? q_m[7:0] : ~q_m[7:0]};
      cnt   = cnt_q + (q_m[8] ? N1 - N0 : N0 - N1);
    end else if ((cnt_q > 0 && N1 > N0) || (cnt_q < 0 && N0 > N1)) begin
      q_out = {1'b1, q_m[8], ~q_m[7:0]};
      cnt   = cnt_q + (q_m[8] ? 2 : 0) + N0 - N1;
    end else begin
      q_out = {1'b0, q_m[8], q_m[7:0]};
      cnt   = cnt_q - (q_m[8] ? 0 : 2) + N1 - N0;
    end
  end

  always_ff @(posedge clk_i) {expected_q, cnt_q} <= {q_out, cnt};

  always_comb begin
    assert (symbol == expected_q);
    assert (cnt_q == 2 * $signed(disparity));
    assert (cnt_q >= -8 && cnt_q <= 8);
  end

  always_comb begin
    cover (!$initstate && DE && cnt_q == 8);
    cover (!$initstate && DE && cnt_q == -8);
    cover (!$initstate && !DE && C == 3);
  end
endmodule
