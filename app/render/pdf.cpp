#include "app/render/pdf.hpp"

#include "app/render/typeface.hpp"
#include "core/errors.hpp"
#include "core/system/seal.hpp"
#include "core/text/escape.hpp"

#include <cairo-ft.h>
#include <cairo-pdf.h>

#include <numbers>

namespace gridplay::render {

namespace {

/// Cairo's caches outlive any one document, so these are never freed.
cairo_font_face_t* face_for(Weight weight) {
    static const std::array<cairo_font_face_t*, 3> faces = [] {
        FT_Library library = nullptr;
        FT_Init_FreeType(&library);
        std::array<cairo_font_face_t*, 3> made{};
        for (const Weight each : {Weight::bold, Weight::medium, Weight::regular}) {
            const std::string_view bytes = embedded_font(each);
            FT_Face face = nullptr;
            if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes),
                                   0, &face) != 0)
                throw core::MachineError("the embedded font can't be read");
            made[static_cast<std::size_t>(each)] = cairo_ft_font_face_create_for_ft_face(face, 0);
        }
        return made;
    }();
    return faces[static_cast<std::size_t>(weight)];
}

void trace_box(cairo_t* pen, Rect box, float wanted_radius) {
    const float radius = std::clamp(wanted_radius, 0.0F, std::max(0.0F, std::min(box.width, box.height) / 2));
    const Rect centers = box.inset(radius);
    double angle = std::numbers::pi;
    cairo_new_sub_path(pen);
    for (const Point center :
         {centers.corner(), Point{centers.right(), centers.y}, Point{centers.right(), centers.bottom()},
          Point{centers.x, centers.bottom()}}) {
        cairo_arc(pen, center.x, center.y, radius, angle, angle + std::numbers::pi / 2);
        angle += std::numbers::pi / 2;
    }
    cairo_close_path(pen);
}

void trace_ellipse(cairo_t* pen, Rect box) {
    if (box.width <= 0 || box.height <= 0) return;
    cairo_save(pen);
    cairo_translate(pen, box.center().x, box.center().y);
    cairo_scale(pen, box.width / 2, box.height / 2);
    cairo_arc(pen, 0, 0, 1, 0, 2 * std::numbers::pi);
    cairo_restore(pen);
}

void show_text(cairo_t* pen, const core::Shape& shape) {
    constexpr double capital_height = 0.727;
    const std::string text = core::printable(shape.text);
    cairo_set_font_face(pen, face_for(shape.weight));
    cairo_set_font_size(pen, shape.box.height);
    cairo_text_extents_t extents{};
    cairo_text_extents(pen, text.c_str(), &extents);
    const double shrink = std::min(1.0, shape.box.width / std::max(extents.x_advance, 1e-3));
    const double spare = shape.box.width - extents.x_advance * shrink;
    const double indent = shape.align == Align::left ? 0 : shape.align == Align::right ? spare : spare / 2;
    cairo_set_font_size(pen, shape.box.height * shrink);
    cairo_move_to(pen, shape.box.x + indent,
                  shape.box.center().y + shape.box.height * shrink * capital_height / 2);
    cairo_show_text(pen, text.c_str());
    cairo_new_path(pen);
}

void paint(cairo_t* pen, const core::Shape& shape) {
    if (shape.kind == GP_SHAPE_UNCLIP) return cairo_restore(pen);
    if (shape.kind == GP_SHAPE_CLIP) {
        cairo_save(pen);
        trace_box(pen, shape.box, 0);
        return cairo_clip(pen);
    }
    const double gray = (0.21 * shape.color.red + 0.72 * shape.color.green + 0.07 * shape.color.blue) / 255;
    cairo_set_source_rgba(pen, gray, gray, gray, shape.color.alpha / 255.0);
    if (shape.kind == GP_SHAPE_TEXT) return show_text(pen, shape);

    // An outline lies inside its box.
    const Rect box = shape.box.inset(shape.stroke / 2);
    if (shape.kind == GP_SHAPE_RECT) trace_box(pen, box, shape.radius - shape.stroke / 2);
    if (shape.kind == GP_SHAPE_ELLIPSE) trace_ellipse(pen, box);
    for (const Point point : shape.points) cairo_line_to(pen, point.x, point.y);
    cairo_set_line_width(pen, shape.stroke);
    cairo_set_line_join(pen, shape.kind == GP_SHAPE_LINE ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    shape.stroke > 0 && shape.kind != GP_SHAPE_POLYGON ? cairo_stroke(pen) : cairo_fill(pen);
}

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned count) {
    static_cast<std::string*>(text)->append(bytes, bytes + count);
    return CAIRO_STATUS_SUCCESS;
}

} // namespace

std::string pages_as_pdf(const std::vector<core::Scene>& pages, Point paper, const std::string& title) {
    std::string bytes;
    const Owned<cairo_surface_t> surface{
        cairo_pdf_surface_create_for_stream(append_bytes, &bytes, paper.x, paper.y), cairo_surface_destroy};
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    const Owned<cairo_t> pen{cairo_create(surface.get()), cairo_destroy};
    cairo_set_line_cap(pen.get(), CAIRO_LINE_CAP_ROUND);
    for (const core::Scene& page : pages) {
        for (const core::Shape& shape : page) paint(pen.get(), shape);
        cairo_show_page(pen.get());
    }
    cairo_surface_finish(surface.get());
    for (const cairo_status_t status : {cairo_status(pen.get()), cairo_surface_status(surface.get())}) {
        if (status != CAIRO_STATUS_SUCCESS)
            throw core::MachineError(concat("the PDF can't be made: ", cairo_status_to_string(status)));
    }
    // After every object and their table, so that no offset changes.
    bytes.insert(bytes.rfind("startxref"), concat('%', core::blank_seal, '\n'));
    return core::sealed(std::move(bytes));
}

} // namespace gridplay::render
