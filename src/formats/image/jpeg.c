/* Decodes JPEG with libjpeg, one row at a time. */
#include "formats/image/image.h"

#include <setjmp.h>

#include <jpeglib.h>

/* This must come after jpeglib.h, which defines the library version that it tests. */
#include <jerror.h>

enum {
    CHANNELS = 3,
    MOST_BYTES = 1 << 28, /* this limit and the next stop an endless input stream */
    MOST_SCANS = 100,
};

struct decoding {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr input;
    struct image *image;
    jmp_buf catcher;
    JOCTET bytes[BUFSIZ];
    int bytes_read;
};

static _Noreturn void give_up(struct decoding *decoding, const char *cause)
{
    (void)(decoding->errors.msg_code == JERR_OUT_OF_MEMORY
               ? FAIL_NO_MEMORY_IN(decoding->image->file)
               : FAIL_IN(decoding->image->file, "the JPEG cannot be read: %s; a PNG may do",
                         cause));
    longjmp(decoding->catcher, 1);
}

static void on_error(j_common_ptr jpeg)
{
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg->client_data, message);
}

/* Treats most warnings as errors, because libjpeg would go on and invent the damaged pixels. */
static void on_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    bool is_in_header = jpeg->is_decompressor && ((j_decompress_ptr)jpeg)->input_scan_number == 0;
    bool is_harmless = code == JWRN_NOT_SEQUENTIAL || code == JWRN_JFIF_MAJOR ||
                       code == JWRN_ADOBE_XFORM || (code == JWRN_EXTRANEOUS_DATA && is_in_header);
    if (level < 0 && !is_harmless)
        on_error(jpeg);
}

static boolean read_bytes(j_decompress_ptr jpeg)
{
    struct decoding *decoding = jpeg->client_data;
    struct source *source = &decoding->image->file->source;
    if (!source_has(source, 1))
        give_up(decoding, "it ends too soon");
    if (decoding->bytes_read > MOST_BYTES || jpeg->input_scan_number > MOST_SCANS)
        give_up(decoding, "it is too long");
    int count = min(BUFSIZ, source->buffer.count - source->used);
    source_read(source, decoding->bytes, count);
    decoding->bytes_read += count;
    decoding->input.next_input_byte = decoding->bytes;
    decoding->input.bytes_in_buffer = (size_t)count;
    return TRUE;
}

static void skip_bytes(j_decompress_ptr jpeg, long count)
{
    for (; count > 0; count--, jpeg->src->next_input_byte++, jpeg->src->bytes_in_buffer--)
        if (jpeg->src->bytes_in_buffer == 0)
            read_bytes(jpeg);
}

static void do_nothing(j_decompress_ptr jpeg)
{
}

static bool read_pixels(struct decoding *decoding)
{
    struct jpeg_decompress_struct *jpeg = &decoding->jpeg;
    struct image *image = decoding->image;
    JSAMPLE row[GRID_MAX_SIDE][CHANNELS];
    jpeg_create_decompress(jpeg);
    jpeg->src = &decoding->input;
    jpeg_read_header(jpeg, TRUE);
    if (!image_begin(image, jpeg->image_width, jpeg->image_height))
        return false;
    jpeg->out_color_space = JCS_RGB;
    jpeg_start_decompress(jpeg);
    for (struct point at = {0, 0}; at.y < image->grid->height; at.y++) {
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPLE *)row}, 1);
        for (at.x = 0; at.x < image->grid->width; at.x++)
            image_put(image, at, (struct pixel){row[at.x][0], row[at.x][1], row[at.x][2], OPAQUE});
    }
    return true;
}

/* When libjpeg reports an error, give_up jumps back to here. */
static bool read_or_catch(struct decoding *decoding)
{
    if (setjmp(decoding->catcher))
        return false;
    return read_pixels(decoding);
}

bool image_decode_jpeg(struct image *image)
{
    struct decoding decoding = {.input = {.init_source = do_nothing,
                                          .fill_input_buffer = read_bytes,
                                          .skip_input_data = skip_bytes,
                                          .resync_to_restart = jpeg_resync_to_restart,
                                          .term_source = do_nothing},
                                .image = image};
    decoding.jpeg.client_data = &decoding;
    decoding.jpeg.err = jpeg_std_error(&decoding.errors);
    decoding.errors.error_exit = on_error;
    decoding.errors.emit_message = on_message;
    bool read = read_or_catch(&decoding);
    jpeg_destroy_decompress(&decoding.jpeg);
    return read;
}
