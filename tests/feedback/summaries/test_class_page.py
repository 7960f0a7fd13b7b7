def test_smoke(instructor, write):
    work = write([], ["energy"])
    for url in ("/app/class/", "/app/students/", f"/app/students/{work.member_id}/"):
        assert instructor.get(url).status_code == 200
