// Sends the pixels out as TMDS symbols, and sums up what they showed.
module dvi_out (
    input logic clk_i,
    input logic frame_start_i,

    input logic             visible_i,
    input logic             hsync_i,
    input logic             vsync_i,  // taken as hsync_i rises, where televisions expect it
    input smooth_pkg::rgb_t rgb_i,    // three clocks behind the beam

    output logic [29:0] tmds_o,  // red, green, blue
    output logic [31:0] crc_o
);
  logic [3:0] visible_q = '0, hsync_q = '0;
  logic [2:0] vsync_q = '0;
  smooth_pkg::rgb_t rgb_q;

  always_ff @(posedge clk_i) begin
    visible_q <= {visible_q[2:0], visible_i};
    hsync_q   <= {hsync_q[2:0], hsync_i};
    vsync_q   <= {vsync_q[1:0], hsync_q[1:0] == 2'b01 ? vsync_i : vsync_q[0]};
    rgb_q     <= rgb_i;

    if (frame_start_i) crc_o <= link_pkg::CrcSeed;
    else if (visible_q[3]) crc_o <= link_pkg::signature(crc_o, rgb_q, 24);
  end

  for (genvar channel = 0; channel < 3; channel++) begin : g_channel
    tmds_encoder u_encoder (
        .clk_i,
        .enable_i (visible_q[3]),
        .data_i   (rgb_q[8*channel+:8]),
        .control_i(channel == 0 ? {vsync_q[2], hsync_q[3]} : 2'b00),
        .symbol_o (tmds_o[10*channel+:10])
    );
  end
endmodule
