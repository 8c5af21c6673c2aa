/* Recognises common kinds of file that cannot be read as maps, and says how to convert them. */
#include "files/map_format.h"

#include <string.h>

#define AS_PNG "save it as PNG, as with: magick FILE map.png"
#define AS_CSV "save its sheet as CSV"
#define AS_ROS_MAP "play it, and save its map with: ros2 run nav2_map_server map_saver_cli -f map"
#define FROM_TILED "choose File, Export As, CSV there, and open that to see its tiles' numbers"
#define AS_GRID "project it to a grid, and save that as a ROS map"

struct foreign_kind {
    const char *start; /* what the file begins with */
    const char *sign;  /* text that must also appear in its first kilobyte */
    const char *name, *advice;
};

static const struct foreign_kind kinds[] = {
    {"MATLAB", "MAT-file", "a MATLAB .mat file",
     "load it, and write the array with: dlmwrite('map.csv', map)"},
    {"\x93NUMPY", "", "a NumPy .npy file",
     "write it as text with: numpy.savetxt('map.csv', numpy.load(FILE), delimiter=',')"},
    {"PK\3\4", ".npy", "a NumPy .npz file", "write its array as text with numpy.savetxt"},
    {"\x80\4\x95", "", "a Python pickle", "write its array as text with numpy.savetxt"},
    {"\x89HDF", "", "an HDF5 file", "write its array as CSV"},
    {"PK\3\4", "opendocument", "an OpenDocument file", AS_CSV},
    {"PK\3\4", ".xml", "an Excel workbook or another Office file", AS_CSV},
    {"\xD0\xCF\x11\xE0", "", "an Excel .xls workbook or another Office file", AS_CSV},
    {"PK\3\4", "", "a ZIP archive", "unpack it first"},
    {"\x1F\x8B", "", "compressed with gzip", "unpack it first, with gunzip"},
    {"MM0*", "", "a TIFF image", AS_PNG},
    {"GIF8", "", "a GIF image", AS_PNG},
    {"II*", "", "a TIFF image", AS_PNG},
    {"RIFF", "WEBP", "a WebP image", AS_PNG},
    {"%PDF", "", "a PDF", "save its page as PNG, as with: pdftoppm -png -singlefile FILE map"},
    {"{\\rtf", "", "rich text (RTF)", "save it as plain text"},
    {"<", "<svg", "an SVG drawing", AS_PNG},
    {"<", "tilewidth=", "a .tmx map of Tiled", FROM_TILED},
    {"{", "\"tilewidth\"", "a JSON map of Tiled", FROM_TILED},
    {"{", "\"compressionlevel\"", "a JSON map of Tiled", FROM_TILED},
    {"<", "<sdf", "a Gazebo world", "map it in the simulator, and save that as a ROS map"},
    {"<!", "html", "a web page", "download the raw file, and not the page that shows it"},
    {"<?xml", "", "XML", "copy its rows of cells into a text file"},
    {"#ROSBAG", "", "a ROS bag", AS_ROS_MAP},
    {"\x89MCAP", "", "a ROS 2 bag", AS_ROS_MAP},
    {"SQLite format", "", "a database, such as a ROS 2 bag", AS_ROS_MAP},
    {"# Octomap", "", "an OctoMap", AS_GRID},
    {"# .PCD", "", "a point cloud", AS_GRID},
    {"_", "|_ _", "a maze drawn with underscores",
     "draw its walls as o---o and |, or as rows of #"},
    {"", "\nmap_file=", "a list of agents, and holds no grid", "open the map that it names"},
    {"", "\nschedule:", "a plan, and not a map", "give it after its map to 'wavefront verify'"},
};

bool map_check_not_foreign(struct lines *lines)
{
    enum {
        LOOKED_AT = 1024
    };
    struct source *source = &lines->source;
    if (!source_has(source, 1))
        return true;
    /* Replace zero bytes with the digit '0', so that the text can be searched as a C string. */
    char text[LOOKED_AT + 2] = "\n";
    int size = min(LOOKED_AT, source->buffer.count - source->used);
    for (int i = 0; i < size; i++)
        text[1 + i] = (char)(source_ahead(source)[i] ? source_ahead(source)[i] : '0');
    const char *start = text + strspn(text, " \t\r\n\"");
    for (const struct foreign_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
        if (text_starts_with(start, kind->start) && strstr(text, kind->sign))
            return FAIL_IN(lines, "this is %s; %s", kind->name, kind->advice);
    return true;
}
