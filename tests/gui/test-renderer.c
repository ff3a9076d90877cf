#include "gui/compat/renderer.h"
#include "gui/table.h"

static void
put (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (test_folder (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_no_gpu_gets_cairo (void)
{
  put ("dev/dri/card0", "");
  g_unsetenv ("GSK_RENDERER");
  bc_renderer_check_devices (test_folder ());
  g_assert_cmpstr (g_getenv ("GSK_RENDERER"), ==, "cairo");
}

static void
test_device_lets_gl_load (void)
{
  put ("dev/dri/renderD128", "");
  g_unsetenv ("GSK_RENDERER");
  bc_renderer_check_devices (test_folder ());
  g_assert_null (g_getenv ("GSK_RENDERER"));
}

static void
test_players_choice_stands (void)
{
  g_setenv ("GSK_RENDERER", "gl", TRUE);
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  bc_renderer_check_devices (test_folder ());
  g_assert_cmpstr (g_getenv ("GSK_RENDERER"), ==, "gl");
  g_assert_null (g_getenv ("GDK_DEBUG"));
  g_assert_null (g_getenv ("GDK_DISABLE"));
}

static void
test_virtio_needs_3d (void)
{
  put ("dev/dri/renderD128", "");
  put ("sys/class/drm/renderD128/device/virtio0/features", "1100");
  g_assert_true (bc_renderer_has_device (test_folder ()));
  put ("sys/class/drm/renderD128/device/virtio0/features", "0100");
  g_assert_false (bc_renderer_has_device (test_folder ()));
  put ("dev/nvidiactl", "");
  g_assert_true (bc_renderer_has_device (test_folder ()));
}

/* A process loads GL once, so the window opens in one of its own. Mesa's software GL can be told
 * to give another @name. */
static void
check_renderer (const char *name, const char *expected)
{
  if (g_test_subprocess ())
    {
      G_GNUC_UNUSED GApplication *owner = (put ("dev/dxg", ""), start_application (test_folder ()));
      g_auto (Table) table = open_window ("UDD");
      gboolean is_cairo =
          GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (table.window)));
      gboolean is_mended;

      g_object_get (gtk_settings_get_default (), "gtk-hint-font-metrics", &is_mended, NULL);
      g_assert_null (g_getenv ("GSK_RENDERER"));
      g_assert_true (is_mended || !is_cairo);
      g_print ("drawn with %s\n", is_cairo ? "cairo" : "the GPU");
      return;
    }

  g_unsetenv ("GSK_RENDERER");
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  g_setenv ("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE); /* Mesa leaks */
  if (name != NULL)
    g_setenv ("force_gl_renderer", name, TRUE);

  g_test_trap_subprocess (NULL, 0, 0);
  g_unsetenv ("force_gl_renderer");
  g_test_trap_assert_passed ();
  g_test_trap_assert_stdout (expected);
}

static void
test_device_with_software_gl_gets_cairo (void)
{
  check_renderer (NULL, "*drawn with cairo*");
}

static void
test_device_with_a_driver_is_left_to_gtk (void)
{
  check_renderer ("D3D12 (Radeon)", "*drawn with the GPU*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/renderer/no-gpu-gets-cairo", test_no_gpu_gets_cairo);
  test_add ("/renderer/device-lets-gl-load", test_device_lets_gl_load);
  test_add ("/renderer/players-choice-stands", test_players_choice_stands);
  test_add ("/renderer/virtio-needs-3d", test_virtio_needs_3d);
  test_add ("/renderer/device-with-software-gl-gets-cairo",
            test_device_with_software_gl_gets_cairo);
  test_add ("/renderer/device-with-a-driver-is-left-to-gtk",
            test_device_with_a_driver_is_left_to_gtk);

  return test_run ();
}
