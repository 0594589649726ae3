// Two banks, each with a single port: one is shown while the other is loaded.
module list_banks (
    input logic clk_i,
    input logic forget_i,
    input logic frame_start_i,
    input logic hold_i,  // the shown bank is being read back

    input  logic                    open_i,
    input  logic                    commit_i,
    input  logic                    with_palette_i,
    input  link_pkg::list_info_t    loaded_i,
    output logic                    pending_o,  // a whole list waits for its turn
    output logic                    swap_o,
    output logic                    showing_o,  // since the first swap
    output logic                    palette_o,  // which of the two is shown
    output link_pkg::list_info_t    shown_o,

    input  logic                  load_read_i,
    input  logic                  load_write_i,
    input  display_pkg::address_t load_address_i,
    input  logic [31:0]           load_data_i,
    output logic [31:0]           load_data_o,

    input  logic                  show_read_i,
    input  display_pkg::address_t show_address_i,
    output logic [31:0]           show_data_o
);
  logic front, palette_q = 1'b0;
  logic [1:0] write;
  logic [31:0] data0, data1;

  bank_switch u_switch (.*, .front_o(front));

  assign palette_o = palette_q;
  always_ff @(posedge clk_i) if (swap_o) palette_q <= palette_q ^ with_palette_i;

  assign write       = {load_write_i && !front, load_write_i && front};
  assign show_data_o = front ? data1 : data0;
  assign load_data_o = front ? data0 : data1;

  bank_ram u_bank0 (
      .clk_i,
      .select_i (front ? load_read_i || load_write_i : show_read_i),
      .write_i  (write[0]),
      .address_i(front ? load_address_i : show_address_i),
      .data_i   (load_data_i),
      .data_o   (data0)
  );
  bank_ram u_bank1 (
      .clk_i,
      .select_i (front ? show_read_i : load_read_i || load_write_i),
      .write_i  (write[1]),
      .address_i(front ? show_address_i : load_address_i),
      .data_i   (load_data_i),
      .data_o   (data1)
  );
endmodule
