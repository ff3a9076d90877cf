#include "gui/compat/renderer.h"
#include "support.h"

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
  bc_renderer_choose (test_folder ());
  g_assert_cmpstr (g_getenv ("GSK_RENDERER"), ==, "cairo");
}

static void
test_gpu_is_left_to_gtk (void)
{
  put ("dev/dri/renderD128", "");
  g_unsetenv ("GSK_RENDERER");
  bc_renderer_choose (test_folder ());
  g_assert_null (g_getenv ("GSK_RENDERER"));
}

static void
test_players_choice_stands (void)
{
  g_setenv ("GSK_RENDERER", "gl", TRUE);
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  bc_renderer_choose (test_folder ());
  g_assert_cmpstr (g_getenv ("GSK_RENDERER"), ==, "gl");
  g_assert_null (g_getenv ("GDK_DEBUG"));
  g_assert_null (g_getenv ("GDK_DISABLE"));
}

static void
test_virtio_needs_3d (void)
{
  put ("dev/dri/renderD128", "");
  put ("sys/class/drm/renderD128/device/virtio0/features", "1100");
  g_assert_true (bc_renderer_has_gpu (test_folder ()));
  put ("sys/class/drm/renderD128/device/virtio0/features", "0100");
  g_assert_false (bc_renderer_has_gpu (test_folder ()));
  put ("dev/nvidiactl", "");
  g_assert_true (bc_renderer_has_gpu (test_folder ()));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/renderer/no-gpu-gets-cairo", test_no_gpu_gets_cairo);
  test_add ("/renderer/gpu-is-left-to-gtk", test_gpu_is_left_to_gtk);
  test_add ("/renderer/players-choice-stands", test_players_choice_stands);
  test_add ("/renderer/virtio-needs-3d", test_virtio_needs_3d);

  return test_run ();
}
