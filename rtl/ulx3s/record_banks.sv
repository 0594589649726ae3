// Two banks of 8,192 records with their links, and two sets of bins. They take most of the chip's
// block RAM, so a register stands on each side of every long wire.
module record_banks (
    input logic clk_i,
    input logic front_i,  // the bank that is read; the other is written

    input smooth_pkg::index_t  address_i,
    input logic                write_record_i,
    input smooth_pkg::record_t record_i,
    input logic                write_link_i,
    input logic                write_bin_i,
    input smooth_pkg::link_t   link_i,

    input  logic                read_bin_i,  // index_i is a scanline
    input  smooth_pkg::index_t  index_i,
    output smooth_pkg::link_t   link_o,      // three clocks later
    output smooth_pkg::record_t record_o     // four clocks later
);
  localparam int Bits = smooth_pkg::RecordBits;

  // No link leads to vector 0, so that stands for none.
  (* no_rw_check *) logic [12:0] links[2**14];
  (* no_rw_check *) logic [13:0] firsts[2**11];
  logic [13:0] write_address, address_1, first_2, first_3;
  logic [12:0] link_2, link_3;
  logic [2:0] block_2, block_3;
  logic bin_1, bin_2, bin_3;

  assign write_address = {!front_i, address_i};
  assign link_o        = bin_3 ? first_3 : {link_3 != 0, link_3};

  always_ff @(posedge clk_i) begin
    if (write_link_i) links[write_address] <= link_i.index;
    if (write_bin_i) firsts[{write_address[13], write_address[9:0]}] <= link_i;
  end

  // Records are in blocks as deep as a block RAM is at its densest.
  (* mem2reg *) logic [Bits-1:0] records_3[8];
  for (genvar block = 0; block < 8; block++) begin : g_block
    (* no_rw_check *) logic [Bits-1:0] memory[2**11];
    logic [Bits-1:0] record_2;

    always_ff @(posedge clk_i) begin
      if (write_record_i && write_address[13:11] == block) memory[write_address[10:0]] <= record_i;
    end
    always_ff @(posedge clk_i) begin
      if (block_2 == block) records_3[block] <= record_2;
      if (address_1[13:11] == block) record_2 <= memory[address_1[10:0]];
    end
  end

  always_ff @(posedge clk_i) begin
    {address_1, bin_1} <= {front_i, index_i, read_bin_i};

    link_2           <= links[address_1];
    first_2          <= firsts[{address_1[13], address_1[9:0]}];
    {block_2, bin_2} <= {address_1[13:11], bin_1};

    {link_3, first_3, block_3, bin_3} <= {link_2, first_2, block_2, bin_2};

    record_o <= records_3[block_3];
  end
endmodule
