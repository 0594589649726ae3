// What is shown until the first list: a border on the outermost pixels, a grid, and all 16 levels
// of white, red, green and blue. A crossed or loose Pmod wire breaks the order of a ramp.
module test_picture #(
    parameter int Width  = 640,
    parameter int Height = 480
) (
    input  logic        clk_i,
    input  logic        enable_i,
    input  logic [10:0] x_i,
    input  logic [ 9:0] y_i,
    output logic [11:0] rgb_o      // three clocks later
);
  localparam int Cell = 32;
  localparam int FirstColumn = (Width / Cell - 16) / 2, FirstRow = (Height / Cell - 7) / 2;

  logic border_q, grid_q;
  logic [5:0] column_q;  // these two count cells from the corner of the ramps
  logic [4:0] row_q;
  logic [11:0] rgb_q;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      border_q <= x_i == 0 || y_i == 0 || x_i == 11'(Width - 1) || y_i == 10'(Height - 1);
      grid_q   <= x_i[4:0] == 0 || y_i[4:0] == 0;
      column_q <= x_i[10:5] - 6'(FirstColumn);
      row_q    <= y_i[9:5] - 5'(FirstRow);

      if (border_q) rgb_q <= 12'hFFF;
      else if (grid_q) rgb_q <= 12'h444;
      else if (column_q[5:4] != 0) rgb_q <= '0;
      else begin
        rgb_q <= {3{column_q[3:0]}} & {{4{row_q == 0 || row_q == 2}},
                                       {4{row_q == 0 || row_q == 4}},
                                       {4{row_q == 0 || row_q == 6}}};
      end
      rgb_o <= rgb_q;
    end
  end
endmodule
