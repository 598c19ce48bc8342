document.querySelector("main").append(
  Page.el("h1", {}, Page.data.name),
  Page.el("p", {}, "<!-- <script> </script>"),
);
