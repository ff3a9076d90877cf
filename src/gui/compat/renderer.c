#include "gui/compat/renderer.h"

#include <epoxy/gl.h>
#include <glob.h>

/* The first file under @root that matches @pattern, or NULL. */
static char *
find (const char *root, const char *pattern)
{
  g_autofree char *rooted = g_build_filename (root, pattern, NULL);
  glob_t found = { 0 };
  char *path = glob (rooted, 0, NULL, &found) == 0 ? g_strdup (found.gl_pathv[0]) : NULL;

  globfree (&found);
  return path;
}

static gboolean
exists (const char *root, const char *pattern)
{
  g_autofree char *path = find (root, pattern);

  return path != NULL;
}

/* A virtual machine's virtio display has a render node even with 3D off. Its first feature bit
 * tells. */
static gboolean
is_virtio_without_3d (const char *root)
{
  g_autofree char *path = find (root, "sys/class/drm/renderD128/device/virtio*/features");
  g_autofree char *features = NULL;

  return path != NULL && g_file_get_contents (path, &features, NULL, NULL) && features[0] == '0';
}

gboolean
bc_renderer_has_device (const char *root)
{
  /* NVIDIA's own driver and WSL need no render node. A second node is a second device. */
  if (exists (root, "dev/nvidiactl") || exists (root, "dev/dxg")
      || exists (root, "dev/dri/renderD129"))
    return TRUE;

  return exists (root, "dev/dri/renderD*") && !is_virtio_without_3d (root);
}

static void
add_flags (const char *variable, const char *flags)
{
  g_autofree char *value = g_strjoin (",", flags, g_getenv (variable), NULL);

  g_setenv (variable, value, TRUE);
}

void
bc_renderer_check_devices (const char *root)
{
  if (g_getenv ("GSK_RENDERER") != NULL || bc_renderer_has_device (root))
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);

  /* Keep GL from loading at all. The GTK that runs decides how, not the one that was built on. */
  if (gtk_check_version (4, 16, 0) == NULL)
    add_flags ("GDK_DISABLE", "gl,vulkan");
  else
    add_flags ("GDK_DEBUG", "gl-disable");
}

/* GTK keeps what this loads, so a machine with a GPU waits no longer for its first frame. */
static gboolean
has_hardware_gl (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);
  const char *name;
  gboolean is_software;

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return FALSE;

  gdk_gl_context_make_current (context);
  name = (const char *) glGetString (GL_RENDERER);
  is_software = name == NULL
                || g_regex_match_simple ("llvmpipe|softpipe|SwiftShader|Basic Render", name, 0, 0);
  gdk_gl_context_clear_current ();
  return !is_software;
}

/* Threads exist by now, so the environment must not change. GTK's inspector chooses its renderer by
 * this key on its display. A GTK that ignored it would only draw more slowly. */
void
bc_renderer_check_driver (GdkDisplay *display)
{
  if (g_getenv ("GSK_RENDERER") == NULL && !has_hardware_gl (display))
    g_object_set_data (G_OBJECT (display), "gsk-renderer", (gpointer) "cairo");
}
