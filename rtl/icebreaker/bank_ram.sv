// A single-port memory. Its output holds until the next access.
module bank_ram (
    input  logic                  clk_i,
    input  logic                  select_i,
    input  logic                  write_i,
    input  display_pkg::address_t address_i,
    input  logic [31:0]           data_i,
    output logic [31:0]           data_o
);
  (* ram_style = "huge" *) logic [31:0] memory[2**14];

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      if (write_i) memory[address_i] <= data_i;
      else data_o <= memory[address_i];
    end
  end
endmodule
