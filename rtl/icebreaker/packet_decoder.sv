// Turns a packet's bits into palette entries and vectors. Each state first waits for its field
// to be shifted in, then acts on it and asks for the next.
module packet_decoder #(
    parameter int Width  = 640,
    parameter int Height = 480
) (
    input logic clk_i,
    input logic rst_i,

    input  logic start_i,
    input  logic bit_valid_i,
    output logic bit_ready_o,
    input  logic bit_i,
    input  logic intact_i,

    input  logic        has_palette_i,   // else a list must bring one
    output logic        open_o,          // a list begins
    output logic        commit_o,        // it has arrived whole, and is in its bins
    output logic        read_back_o,
    output logic [15:0] tag_o,
    output logic        with_palette_o,
    output logic [31:0] list_crc_o,
    output logic [15:0] rejected_o,      // packets since power-up

    output logic                palette_write_o,
    output display_pkg::color_t palette_index_o,
    output display_pkg::rgb_t   palette_rgb_o,

    output logic                 vector_valid_o,
    input  logic                 vector_ready_i,
    output display_pkg::vector_t vector_o
);
  localparam logic [7:0] List = 8'h10, ListWithPalette = 8'h11, ReadBack = 8'h12;
  // The end mark and the CRC. Whatever the padding before them, the 40th bit is in the last byte.
  localparam logic [5:0] TrailerBits = 40;

  typedef enum logic [3:0] {
    Idle, Command, Tag, Count, Palette, Next, Form, Color, MoveX, MoveY, DrawX, DrawY, Offer,
    ListTrailer, ReadBackTrailer
  } state_e;

  state_e state_q = Idle;
  logic [5:0] bits_left_q = '0;
  logic [15:0] rejected_q = '0;
  logic open_q = 1'b0, commit_q = 1'b0, read_back_q = 1'b0, reject_q = 1'b0;
  logic [15:0] field_q;  // sign-extended
  logic sign_next_q, intact_q, level_q;
  logic [14:0] vectors_left_q;
  logic [5:0] move_bits_q, draw_bits_q;

  logic field_done, on_screen;
  display_pkg::coord_t coordinate;  // the field, added to the coordinate that it is relative to

  assign field_done      = bits_left_q == 0;
  assign on_screen       = 11'(vector_o.x0) < 11'(Width) && vector_o.y0 < 10'(Height) &&
                           11'(vector_o.x1) < 11'(Width) && vector_o.y1 < 10'(Height);
  assign bit_ready_o     = state_q == Idle || !field_done;
  assign open_o          = open_q;
  assign commit_o        = commit_q;
  assign read_back_o     = read_back_q;
  assign rejected_o      = rejected_q;
  assign palette_write_o = state_q == Palette && field_done;
  assign palette_rgb_o   = field_q[11:0];
  assign vector_valid_o  = state_q == Offer;
  assign coordinate      = field_q[9:0] + (state_q == MoveX || state_q == DrawX ? vector_o.x1
                                                                                : vector_o.y1);

  // What follows a finished field, and how many bits it has.
  state_e next;
  logic [5:0] next_bits;
  logic opens, rejects;

  assign opens = field_q[7:0] == ListWithPalette || (field_q[7:0] == List && has_palette_i);

  always_comb begin
    next      = state_q;
    next_bits = '0;
    rejects   = 1'b0;
    case (state_q)
      Command: begin
        next      = opens ? Tag : ReadBackTrailer;
        next_bits = opens ? 16 : TrailerBits;
        rejects   = !opens && field_q[7:0] != ReadBack;
      end
      Tag: begin
        next      = Count;
        next_bits = 16;
      end
      Count, Palette: begin
        next = Next;
        if (state_q == Count ? with_palette_o : palette_index_o != 255) begin
          next      = Palette;
          next_bits = 16;
        end
      end
      Next: begin
        next      = vectors_left_q != 0 ? Form : ListTrailer;
        next_bits = vectors_left_q != 0 ? 7 : TrailerBits;
      end
      Form: begin
        next      = Color;
        next_bits = field_q[1] ? (field_q[0] ? 8 : 4) : (field_q[0] ? 2 : 0);
      end
      Color, MoveX: begin
        next      = state_q == Color ? MoveX : MoveY;
        next_bits = move_bits_q;
      end
      MoveY, DrawX: begin
        next      = state_q == MoveY ? DrawX : DrawY;
        next_bits = state_q == DrawX && level_q ? 0 : draw_bits_q;
      end
      DrawY: next = Offer;
      Offer: begin
        if (vector_ready_i) next = Next;
        rejects = !on_screen;
      end
      default: begin
        if (vector_ready_i || state_q != ListTrailer) next = Idle;
        rejects = !intact_q;
      end
    endcase
  end

  always_ff @(posedge clk_i) begin
    {open_q, commit_q, read_back_q, reject_q} <= '0;
    if (reject_q) rejected_q <= rejected_q + 1;
    if (rst_i) begin
      state_q <= Idle;
    end else if (start_i) begin
      reject_q    <= state_q != Idle;
      state_q     <= Command;
      bits_left_q <= 8;
      sign_next_q <= 1'b1;
    end else if (!field_done) begin
      if (bit_valid_i) begin
        field_q     <= sign_next_q ? {16{bit_i}} : {field_q[14:0], bit_i};
        sign_next_q <= 1'b0;
        bits_left_q <= bits_left_q - 1;
        intact_q    <= intact_i;
      end
    end else if (state_q != Idle) begin
      reject_q    <= rejects;
      state_q     <= rejects ? Idle : next;
      bits_left_q <= next_bits;
      field_q     <= '0;
      sign_next_q <= 1'b1;
      case (state_q)
        Command: begin
          open_q <= opens;
          if (opens) with_palette_o <= field_q[0];
        end
        Tag: begin
          tag_o           <= field_q;
          list_crc_o      <= link_pkg::CrcSeed;
          palette_index_o <= '0;
          vector_o        <= '0;
        end
        Count:   vectors_left_q <= field_q[14:0];
        Palette: palette_index_o <= palette_index_o + 1;
        Next:    vectors_left_q <= vectors_left_q - 1;
        Form: begin
          move_bits_q <= field_q[6] ? (field_q[5] ? 10 : 8) : (field_q[5] ? 6 : 0);
          draw_bits_q <= field_q[4] ? (field_q[3] ? 10 : 7) : (field_q[3] ? 5 : 4);
          level_q     <= field_q[2];
        end
        Color:           vector_o.color <= vector_o.color + field_q[7:0];
        MoveX:           {vector_o.x0, vector_o.x1} <= {2{coordinate}};
        MoveY:           {vector_o.y0, vector_o.y1} <= {2{coordinate}};
        DrawX:           vector_o.x1 <= coordinate;
        DrawY:           vector_o.y1 <= coordinate;
        ListTrailer:     commit_q <= intact_q && vector_ready_i;
        ReadBackTrailer: read_back_q <= intact_q;
        default:         ;
      endcase
      if ((state_q >= MoveX && state_q <= DrawY) || (vector_valid_o && vector_ready_i)) begin
        list_crc_o <= link_pkg::signature(
            list_crc_o, vector_valid_o ? 12'(vector_o.color) : 12'(coordinate));
      end
    end
  end
endmodule
