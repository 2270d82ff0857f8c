# What `imported/enables.spec` lacks. The registry allows the capability of this extension, and leaves the extension out.

extension SPV_AMDX_shader_enqueue VK_AMDX_shader_enqueue
