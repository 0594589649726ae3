// Merges the active table with the scanline's bin. Both are in priority order, so the result is
// too, and whatever a failsafe cuts off its end matters least. Each clock reads one word from the
// bank: a continuing vector needs its shape, and a starting one its start before that.
module merger #(
    parameter int MaxActive = 512
) (
    input logic                clk_i,
    input display_pkg::coord_t y_i,
    input logic                begin_i,
    input logic                run_i,
    input logic                advance_i,

    input  logic                 head_valid_i,
    input  display_pkg::active_t head_i,
    output logic                 pop_o,

    output logic                  read_o,
    output display_pkg::address_t address_o,
    input  logic [31:0]           data_i,

    // The vector's shape arrives from the bank along with these.
    output display_pkg::slot_t   slot_o,
    output logic                 starts_o,
    output display_pkg::active_t active_o
);
  logic bin_arrives_q, start_arrives_q;
  logic waiting_q;  // the bin has a vector left
  display_pkg::index_t waiting_index_q;
  logic [$clog2(MaxActive):0] taken_q;

  // verilator lint_off UNUSEDSIGNAL
  display_pkg::bin_word_t bin;  // only the binner needs a bin's last vector
  // verilator lint_on UNUSEDSIGNAL
  display_pkg::start_word_t start;
  assign bin   = data_i;
  assign start = data_i;

  logic finished, from_bin;
  assign finished = taken_q[$clog2(MaxActive)] || !(waiting_q || head_valid_i);
  assign from_bin = waiting_q && (!head_valid_i || waiting_index_q < head_i.index);

  assign pop_o = advance_i && !finished && !from_bin;
  assign read_o = begin_i || advance_i;
  assign address_o = !run_i ? ~{4'b0, y_i} :
                     from_bin ? {waiting_index_q, start_arrives_q} : {head_i.index, 1'b1};

  always_ff @(posedge clk_i) begin
    bin_arrives_q <= begin_i;
    if (!run_i) begin
      slot_o          <= '0;
      start_arrives_q <= 1'b0;
      taken_q         <= '0;
      if (bin_arrives_q) {waiting_q, waiting_index_q} <= {bin.occupied, bin.first};
    end else if (advance_i) begin
      slot_o          <= '0;
      start_arrives_q <= 1'b0;
      starts_o        <= start_arrives_q;
      active_o        <= head_i;
      if (start_arrives_q) begin
        active_o.index  <= waiting_index_q;
        active_o.color  <= start.color;
        active_o.x      <= start.x;
        waiting_q       <= start.has_next;
        waiting_index_q <= start.next;
      end
      if (finished) begin
        slot_o.line_end   <= 1'b1;
        slot_o.table_full <= waiting_q || head_valid_i;
      end else if (from_bin && !start_arrives_q) begin
        start_arrives_q <= 1'b1;
      end else begin
        slot_o.filled <= 1'b1;
        taken_q       <= taken_q + 1;
      end
    end
  end
endmodule
